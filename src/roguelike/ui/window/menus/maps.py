"""The map picker, and what happens to a game when its map is reloaded."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from pathlib import Path

import numpy as np

from roguelike.errors import GameError
from roguelike.grid.layout import Layout
from roguelike.modes.base.request import Request
from roguelike.modes.maps import map_games
from roguelike.storage.home import maps_folder
from roguelike.text.prose import printable, the_room
from roguelike.ui.session.map_list import (
    FRESH,
    USUAL,
    MapEntry,
    MapFile,
    MapList,
    check_for_a_moment,
)
from roguelike.ui.session.playing import Session, UnrecordedSession
from roguelike.ui.window.menus.lists import ROWS, ListItem, ListPage
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.transitions import Next, Press
from roguelike.ui.window.toolkit.widgets import Option

_CHECKING_SECONDS = 0.05
"""How many seconds of checking may delay one frame."""
_GO_ON = "You can go on from the same room with the same items, in a game that is not recorded."
_UNCHANGED = "The map is the same as the one that you are playing. Have you saved its file?"


def _game_with_random_maps() -> str:
    return next((name for name, rules in map_games().items() if rules.random_map), "")


class MapPicker(ListPage):
    """Lists the maps of one game, or with no request those of all. It checks those in sight."""

    def __init__(
        self,
        context: Context,
        request: Request | None,
        begin: Callable[[Request], Next],
        read: Callable[[Path], Next],
    ) -> None:
        super().__init__(context, request.mode if request else "")
        self._request, self._begin, self._read = request, begin, read
        self.footnote = f"Drop a map file on this window, or keep your own maps in\n{maps_folder()}"
        self.load()

    def options(self) -> list[Option]:
        again = Option("Look again", self.uncovered, self.context.keys.of("reload"))
        return [again, *super().options()]

    def items(self) -> list[ListItem]:
        self._list = MapList(self.context.store, self.mode or None)
        self._entries = self._list.likeliest_first(self.mode or _game_with_random_maps())
        return list(map(self._item, self._entries))

    def draw(self, frame: Frame) -> None:
        rows, count = self.rows_in_sight(), len(self._entries)
        check_for_a_moment(self._unchecked(), _CHECKING_SECONDS)
        self._items[rows] = map(self._item, self._entries[rows])
        place = f": {rows.start + 1} to {rows.stop} of {count}" if count > ROWS else ""
        self.heading = f"Choose a map{place}"
        super().draw(frame)

    def wake_at(self) -> float | None:
        return self.context.now if self._unchecked() else None

    def wake(self) -> Next:
        check_for_a_moment(self._unchecked(), _CHECKING_SECONDS)
        return None

    def _unchecked(self) -> list[MapFile]:
        in_sight = self._entries[self.rows_in_sight()]
        return [each for each in in_sight if isinstance(each, MapFile) and each.awaits_check]

    def _item(self, entry: MapEntry) -> ListItem:
        choice, picture, note = self._list.choice(entry), "die 5", ""
        if isinstance(entry, MapFile):
            picture = "riddle" if entry.header.has_story else "map"
            name = printable(entry.path.name)
            # An author's drafts often share a title.
            note = f" Your file {name}" if entry.is_own and name != choice.label else ""
        press = partial(self._pick, choice.id)
        return ListItem(choice.id, choice.label, choice.about + note, picture, press)

    def _pick(self, choice: str) -> Next:
        if choice not in (USUAL, FRESH):
            return self._read(Path(choice))
        request = self._request or Request(_game_with_random_maps())
        return self._begin(replace(request, pick_map=False, random_map=choice == FRESH))


def after_reload(
    context: Context,
    old: Session,
    trial: bool,
    begin: Callable[[Request], Next],
    play: Callable[[Session], Next],
    request: Request,
) -> Next:
    """Starts the request, or goes on from the old game on its map.

    The old game was a `trial` if it too began with a reload.
    """
    start = partial(begin, request)

    def instead(then: Press) -> Next:
        saved = context.store.saved_games(old.mode)
        # If another copy has played it further, it is no longer ours to discard.
        if any((each.id, each.revision) == (old.id, old.revision) for each in saved):
            context.store.delete_game(old.id)
        return then()

    is_same, is_over = _same(old.request.layout, request.layout), old.outcome is not None
    if old.revision == 0 or request.layout is None or (is_same and is_over):
        return instead(start) if old.revision == 0 or is_over else start()
    if is_same and old.is_recorded:
        options = [
            Option("Start over, and keep this game saved", start),
            Option("Start over, and give this game up", partial(instead, start)),
        ]
        return Dialog(
            context, old.mode, "Nothing new", _UNCHANGED, options, "Play on", cautious=True
        )
    try:
        going_on = UnrecordedSession(old, request)
    except GameError as error:
        text, options = str(error), []
    else:
        room = going_on.view().room.name
        label = f"Go on from {the_room(room) if room else 'this room'}"
        text, options = _GO_ON, [Option(label, partial(play, going_on))]
    options.append(Option("Start over", start))
    if trial or is_over:
        options = [each._replace(press=partial(instead, each.press)) for each in options]
    return Dialog(context, old.mode, "The map is read again", text, options, "Back")


def _same(first: Layout | None, second: Layout | None) -> bool:
    if first is None or second is None:
        return False
    pairs = ((getattr(first, each.name), getattr(second, each.name)) for each in fields(Layout))
    return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)
