"""The first screen: a door to each game."""

from functools import partial

from roguelike.ui.pictures.title import logo, title_door_boxes, title_picture
from roguelike.ui.window.canvas import Canvas, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS
from roguelike.ui.window.screen import QUIT, Next, Screen
from roguelike.ui.window.screens.page import Option, backdrop, button_row, help_option
from roguelike.ui.window.widgets import button, tag
from roguelike.ui.wording import GAME_BLURBS, GAME_TITLES


class Title(Screen):
    """It imports the other screens only when they are asked for, so that it is up at once."""

    def draw(self, canvas: Canvas) -> None:
        unit, theme = canvas.unit, canvas.theme
        scene = backdrop(canvas, title_picture, canvas.box)
        doors = {
            mode: Box(*(side * scene.scale for side in place)).moved(*scene.box[:2])
            for mode, place in title_door_boxes(scene.columns, scene.rows).items()
        }
        first, second, _ = doors.values()
        canvas.sprite(logo(), canvas.box.cut_top(first.y)[0].inset(10 * unit, 3 * unit))
        footer, _ = canvas.box.cut_bottom(5 * unit)
        for (mode, door), digit in zip(doors.items(), DIGITS, strict=False):
            name, enter = GAME_TITLES[mode], partial(self._enter, mode)
            place = door.centred(min(second.x - first.x - unit, 28 * unit), 4 * unit)
            place = place._replace(y=door.bottom + unit)
            canvas.offer(Spot(name, door, enter, tab_stop=False))
            button(canvas, place, name, enter, (digit,), align="centre")
            if self.focus == name:
                y = (place.bottom + footer.y - canvas.line) // 2
                tag(canvas, canvas.box.w // 2, y, GAME_BLURBS[mode], theme.text, canvas.box, True)
        options = [
            Option("Play a map", self._maps, ("M",)),
            Option("Settings", self._settings, ("F2",)),
            help_option(self),
            Option("Quit", lambda: QUIT, ("X",)),
        ]
        button_row(canvas, footer.cut_top(3.5 * unit)[0], options)

    def _enter(self, mode: str) -> Next:
        from roguelike.ui.window.screens.home import Home

        return Home(self.context, mode)

    def _maps(self) -> Next:
        from roguelike.ui.window.screens.maps import MapPicker

        return MapPicker(self.context, None)

    def _settings(self) -> Next:
        from roguelike.ui.window.screens.settings import SettingsPage

        return SettingsPage(self.context, "")
