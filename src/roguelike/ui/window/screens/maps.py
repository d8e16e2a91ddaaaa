"""The map picker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from roguelike.modes.base.questions import Choice
from roguelike.modes.base.request import Request
from roguelike.modes.maps import map_games
from roguelike.prose import printable
from roguelike.storage.home import maps_folder
from roguelike.ui import choices
from roguelike.ui.window.context import Context
from roguelike.ui.window.screens.listing import Item, Listing
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next

_NO_FILE = {"usual", "random"}


def _file_note(choice: Choice) -> str:
    """An author's drafts often share a title."""
    name = printable(Path(choice.id).name)
    return "" if name == choice.label else f" Your file {name}"


def _game_with_random_maps() -> str:
    return next((name for name, rules in map_games().items() if rules.random_map), "")


class MapPicker(Listing):
    """Lists the maps of one game, or with no request those of all."""

    heading = "Choose a map"

    def __init__(
        self,
        context: Context,
        request: Request | None,
        begin: Callable[[Request], Next],
        read: Callable[[Path], Next],
    ) -> None:
        super().__init__(context)
        self._request, self._begin, self._read = request, begin, read
        self.mode = request.mode if request else ""
        self.footnote = f"Drop a map file on this window, or keep your own maps in\n{maps_folder()}"
        self.load()

    def options(self) -> list[Option]:
        again = Option("Look again", self.uncovered, self.context.keys.of("reload"))
        return [again, *super().options()]

    def items(self) -> list[Item]:
        found = choices.maps(self.context.store, self.mode or None, reorder=True)
        if not self.mode and (game := _game_with_random_maps()):
            found.append(Choice("random", map_games()[game].random_map))
        # A random map and the player's own maps must not be lost at the end of a long list.
        own = str(maps_folder())
        found[1:] = sorted(found[1:], key=lambda c: (c.id != "random", not c.id.startswith(own)))
        return [
            Item(
                each.id,
                each.label,
                each.about + _file_note(each) * each.id.startswith(own),
                "die 5" if each.id in _NO_FILE else "map",
                partial(self._pick, each.id),
            )
            for each in found
        ]

    def _pick(self, choice: str) -> Next:
        if choice not in _NO_FILE:
            return self._read(Path(choice))
        request = self._request or Request(_game_with_random_maps())
        return self._begin(replace(request, pick_map=False, random_map=choice == "random"))
