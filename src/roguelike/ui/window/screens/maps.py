"""The map picker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from roguelike.modes.base.request import Request
from roguelike.modes.maps import map_games
from roguelike.storage.home import maps_folder
from roguelike.text.prose import printable
from roguelike.ui.session.map_list import (
    FRESH,
    USUAL,
    MapEntry,
    MapFile,
    MapList,
    check_for_a_moment,
)
from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.screens.listing import ROWS, Item, Listing
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next

_PATIENCE = 0.05
"""How many seconds of checking may delay one frame."""


def _game_with_random_maps() -> str:
    return next((name for name, rules in map_games().items() if rules.random_map), "")


class MapPicker(Listing):
    """Lists the maps of one game, or with no request those of all. It checks those in sight."""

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
        self._list = MapList(self.context.store, self.mode or None)
        self._entries = self._list.likeliest_first(self.mode or _game_with_random_maps())
        return list(map(self._item, self._entries))

    def draw(self, frame: Frame) -> None:
        rows, count = self.rows_in_sight(), len(self._entries)
        check_for_a_moment(self._unchecked(), _PATIENCE)
        self._items[rows] = map(self._item, self._entries[rows])
        place = f": {rows.start + 1} to {rows.stop} of {count}" if count > ROWS else ""
        self.heading = f"Choose a map{place}"
        super().draw(frame)

    def wake_at(self) -> float | None:
        return self.context.now if self._unchecked() else None

    def wake(self) -> Next:
        check_for_a_moment(self._unchecked(), _PATIENCE)
        return None

    def _unchecked(self) -> list[MapFile]:
        in_sight = self._entries[self.rows_in_sight()]
        return [each for each in in_sight if isinstance(each, MapFile) and each.awaits_check]

    def _item(self, entry: MapEntry) -> Item:
        choice, picture, note = self._list.choice(entry), "die 5", ""
        if isinstance(entry, MapFile):
            picture = "riddle" if entry.header.has_story else "map"
            name = printable(entry.path.name)
            # An author's drafts often share a title.
            note = f" Your file {name}" if entry.is_own and name != choice.label else ""
        press = partial(self._pick, choice.id)
        return Item(choice.id, choice.label, choice.about + note, picture, press)

    def _pick(self, choice: str) -> Next:
        if choice not in (USUAL, FRESH):
            return self._read(Path(choice))
        request = self._request or Request(_game_with_random_maps())
        return self._begin(replace(request, pick_map=False, random_map=choice == FRESH))
