"""The base of every screen that shows a game, whether it is played or watched."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from roguelike.ecs.messages import Message
from roguelike.grid.directions import Cell
from roguelike.storage.settings import ZOOMS
from roguelike.ui.session.shown_game import ShownGame
from roguelike.ui.window.play.kind import PlayKind, Scene
from roguelike.ui.window.play.layout import GAP, Panels, draw_empty_panels
from roguelike.ui.window.play.log import WholeLog, draw_latest_lines, draw_note
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Event, KeyPress, Wheel
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.transitions import STAY, Close, Next
from roguelike.ui.window.toolkit.widgets import Option
from roguelike.ui.window.world.plans import RoomPlan
from roguelike.ui.window.world.stage import closest_scale, usual_scale
from roguelike.view import Action, Thing, View

_ZOOM_KEYS = {"EQUALS": 1, "KP_PLUS": 1, "MINUS": -1, "KP_MINUS": -1}


class ButtonPlaces(NamedTuple):
    """Which button goes where, so that none moves under the pointer during a fight."""

    slots: tuple[int, ...] = ()
    """The slots of all the monsters that began this battle, in the order of their rows."""
    items: tuple[str, ...] = ()
    """The items that have a place in this room. It is left empty while one cannot be used."""


def places_after(
    old: ButtonPlaces, before: View | None, view: View, actions: Sequence[Action]
) -> ButtonPlaces:
    stayed = before is not None and before.position == view.position
    fighting_on = stayed and before is not None and bool(before.foes)
    slots, living = old.slots, [foe.slot for foe in view.foes]
    if living and not (fighting_on and set(living) <= set(slots)):
        aimed = [action.slot for action in actions if action.slot is not None]
        slots = tuple(dict.fromkeys(aimed + living))
    usable = [action.target for action in actions if action.verb == "use"]
    waiting = [thing.name for thing in view.inventory if living and _may_become_usable(thing)]
    kept = old.items if stayed else ()
    return ButtonPlaces(slots, tuple(dict.fromkeys([*kept, *usable, *waiting])))


def _may_become_usable(thing: Thing) -> bool:
    """In a fight, a wound may make a drink usable, and a potion a weapon that needs strength."""
    return bool(thing.heals or thing.hotkey) and not thing.bypasses and thing.note != "in use"


class GameScreen(Screen):
    kind: PlayKind
    steers = True

    def __init__(self, context: Context, source: ShownGame) -> None:
        super().__init__(context, source.mode)
        self.source = source
        self.advice = ""
        self.refused = False
        """Whether the advice says why a key did nothing, which matters more than the last dice."""
        self._scales: dict[int, int] = {}
        """The scale that each setting of the zoom would give the world, as it was last drawn."""
        self.catch_up()

    def catch_up(self) -> None:
        """Shows the game as it stands, with no playback."""
        self._read_game(ButtonPlaces(), None, Playback(self.context))
        # These stay in sight until the last action's dice have landed.
        self.before, self.actions_before, self.places_before = self.view, self.actions, self.places

    def show(self, messages: Sequence[Message], speed: float = 1) -> None:
        """Plays back the action that has just been taken."""
        self.before, self.actions_before, self.places_before = self.view, self.actions, self.places
        self._read_game(self.places, self.view, Playback(self.context, messages, speed))

    def _read_game(self, places: ButtonPlaces, before: View | None, playback: Playback) -> None:
        self.view: View = self.source.view()
        self.actions: list[Action] = self.source.actions()
        self.places: ButtonPlaces = places_after(places, before, self.view, self.actions)
        self.playback = playback
        self.place_mood = self.kind.place_mood(self.view)
        self.place_ambience = self.kind.place_ambience(self.view)

    def offered(self) -> tuple[View, list[Action], ButtonPlaces]:
        """The view, actions and places for the buttons: the old ones until the dice land."""
        if self.playback.undecided:
            return self.before, self.actions_before, self.places_before
        return self.view, self.actions, self.places

    @property
    def game_view(self) -> View:
        return self.view

    @property
    def mood(self) -> str:
        return self.kind.mood(self.view) or super().mood

    @property
    def scene(self) -> Scene:
        return self.kind.scene(self.before, self.view, self.playback)

    def fill(self, frame: Frame, panels: Panels) -> None:
        """Draws the world, and what is in the panels."""
        raise NotImplementedError

    def bar_options(self) -> list[Option]:
        """The buttons at the foot of the side panel."""
        raise NotImplementedError

    def answers(self) -> dict[str, Option]:
        """The buttons that answer a riddle, by their actions' ids."""
        return {}

    def walk_to(self, goal: Cell) -> Next:
        """A click on a room. This and the three below do nothing for someone who only watches."""
        return None

    def touch(self) -> Next:
        """A click on what stands in the room."""
        return None

    def go_through(self, seen: View, direction: str) -> Next:
        return None

    def aim_at(self, seen: View, slot: int, verb: str = "attack") -> Next:
        return None

    def open_log(self) -> Next:
        return WholeLog(self.context, self.kind, self.view, self.source.log)

    def log_option(self) -> Option:
        return Option("Log", self.open_log, (*self.context.keys.of("log"), "PAGEUP"))

    def intercept(self, event: Event) -> Next:
        match event:
            case Wheel(down, control=True):
                return self._zoom(-1 if down > 0 else 1)
            case KeyPress(code) if code in _ZOOM_KEYS and not self.context.keys.command(code):
                return self._zoom(_ZOOM_KEYS[code])
        return None

    def _zoom(self, step: int) -> Next:
        """Goes to the next setting that makes a difference in this window, if there is one."""
        settings, scales = self.context.settings, self._scales
        for zoom in list(scales)[::step]:
            if (scales[zoom] - scales[settings.zoom]) * step > 0:
                settings.zoom = zoom
                return Close(0, self.context.save_settings)
        return STAY

    def world_scale(self, frame: Frame, box: Box, plan: RoomPlan, view: View) -> int:
        usual = usual_scale(plan, box, view.map is not None, frame.zoom.scale)
        least, most = frame.art.least_scale, closest_scale(plan, box)
        self._scales = {zoom: max(least, min(usual + zoom, most)) for zoom in ZOOMS}
        return self._scales[self.context.settings.zoom]

    def draw(self, frame: Frame) -> None:
        self._scales = {}
        self.draw_parts(frame)

    def draw_parts(self, frame: Frame) -> None:
        self.fill(frame, draw_empty_panels(frame, self.kind.panel_sizes, self.bar_options()))

    def draw_latest(self, frame: Frame, box: Box, *said: str) -> None:
        """The end of the log as far as it has been played back, and any advice under it.

        It leaves out what has been `said` elsewhere on the screen.
        """
        source, box = self.source, box.inset(GAP)
        held_back = len(self.playback.messages) - len(self.playback.told)
        if self.advice and self.advice not in said and not self.playback.undecided:
            box = draw_note(frame, box, self.advice, frame.theme.gold)
        lines = islice(reversed(source.log), held_back, None)
        fresh = len(source.latest) - held_back
        tone_of = partial(self.kind.log_tone, self.view)
        draw_latest_lines(frame, box, lines, fresh, tone_of, [*filter(None, said)])
