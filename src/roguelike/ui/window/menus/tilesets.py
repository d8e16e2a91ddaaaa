"""Choosing a tileset."""

from functools import partial

from roguelike.errors import GameError
from roguelike.text.prose import printable
from roguelike.ui.window.menus.lists import ListItem, ListPage
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.tilesets.loading import tileset_names, tilesets_folder
from roguelike.ui.window.toolkit.transitions import Close, Next
from roguelike.ui.window.toolkit.widgets import Option

OUR_TILESETS = {"pixel": "Our own art.", "glyphs": "The classic look: letters and signs in colour."}


def switch_tileset(context: Context, name: str, mode: str = "") -> Next:
    """Uses a tileset from now on. A bad one gets a dialog with its cause."""
    try:
        context.use_tileset(name)
    except GameError as error:
        text = f"{error}\n\nThe game goes on in the {context.tileset} tileset."
        return Dialog(context, mode, "That tileset cannot be used", text)
    return None


def keep_tileset(context: Context, name: str, mode: str) -> Next:
    """Like `switch_tileset`, and saves whichever is then in use."""
    refusal = switch_tileset(context, name, mode)
    context.settings.tileset = context.tileset
    context.keep_settings()
    return refusal


class TilesetPicker(ListPage):
    heading = "Tilesets"

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode = mode
        self.footnote = f"Keep your own PNG sheets and folders of tiles in\n{tilesets_folder()}"
        self.load()
        self.focus = context.tileset

    def options(self) -> list[Option]:
        again = Option("Look again", self.uncovered, self.context.keys.of("reload"))
        return [again, *super().options()]

    def items(self) -> list[ListItem]:
        return [
            ListItem(
                name,
                printable(name) + " (in use)" * (name == self.context.tileset),
                OUR_TILESETS.get(name, "Your own."),
                press=partial(self._pick, name),
            )
            for name in tileset_names()
        ]

    def _pick(self, name: str) -> Next:
        return keep_tileset(self.context, name, self.mode) or Close(0, self.uncovered)
