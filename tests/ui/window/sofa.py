"""Someone with nothing but a gamepad. It is SDL's virtual one, so its input passes through SDL."""

from tcod.cffi import ffi, lib
from tcod.sdl.joystick import ControllerAxis, ControllerButton

from roguelike.ui.window.toolkit.display import listen
from roguelike.ui.window.toolkit.widgets import key_name
from tests.ui.window.descent.moves import die_and_target, way_to

XBOX, PLAYSTATION, NINTENDO = (0x045E, 0x028E), (0x054C, 0x0CE6), (0x057E, 0x2009)
"""The USB ids of an Xbox 360 pad, a DualSense and a Switch Pro Controller."""
_SHOWN_AS = {
    **{"🅐": "A", "🅑": "B", "🅧": "X", "🅨": "Y", "Start": "START", "Select": "BACK"},
    **{"↑": "DPAD_UP", "↓": "DPAD_DOWN", "←": "DPAD_LEFT", "→": "DPAD_RIGHT"},
    **{"L3": "LEFTSTICK", "R3": "RIGHTSTICK"},
}


class VirtualPad:
    def __init__(self, sitting, display, ids=XBOX):
        self._sitting, self._display = sitting, display
        description = ffi.new("SDL_VirtualJoystickDesc*")
        description.version = ffi.sizeof(description[0])
        description.type = lib.SDL_JOYSTICK_TYPE_GAMEPAD
        description.vendor_id, description.product_id = ids
        description.naxes, description.nbuttons = 6, lib.SDL_GAMEPAD_BUTTON_COUNT
        self._id = lib.SDL_AttachVirtualJoystick(description)
        self._deliver()

    def _deliver(self):
        for event in listen(self._display, 0):
            self._sitting.app.handle(event)

    def unplug(self):
        lib.SDL_DetachVirtualJoystick(self._id)
        self._deliver()

    def set_button(self, number, down):
        lib.SDL_SetJoystickVirtualButton(lib.SDL_GetJoystickFromID(self._id), number, down)
        self._deliver()

    def tilt(self, axis, share):
        joystick = lib.SDL_GetJoystickFromID(self._id)
        lib.SDL_SetJoystickVirtualAxis(joystick, ControllerAxis[axis], int(share * 32767))
        self._deliver()

    def tap(self, *buttons, pause=0.7):
        for button in buttons:
            self.set_button(ControllerButton[button], True)
            self.set_button(ControllerButton[button], False)
            self._sitting.wait(pause)

    def choose(self, *names):
        """Presses the glyph that each button shows, or else brings the focus to it."""
        sitting = self._sitting
        for name in names:
            if glyph := key_name(sitting.frame, sitting.spot(name).keys):
                self.tap(_SHOWN_AS[glyph])
                continue
            for _ in sitting.frame.hotspots:
                if sitting.frame.focus != name:
                    self.tap("RIGHTSHOULDER", pause=0)
            assert sitting.frame.focus == name
            self.tap("A")

    def take(self, action):
        """Takes one of the game's actions, through whatever is in the way."""
        sitting = self._sitting
        play = next(screen for screen in sitting.app.stack if hasattr(screen, "session"))
        while action not in (names := [spot.name for spot in sitting.frame.hotspots]):
            if sitting.top is not play:
                self.tap("B")
            elif play.view.battle:
                place, target = die_and_target(play, action)
                self.choose(f"die {place}", target.name)
                return
            else:
                self.choose(way_to(action, names))
        self.choose(action)
        if sitting.screen == "Dialog":
            self.choose(sitting.frame.hotspots[0].name)
