"""The maps that a picker offers, and what it says of them.

A list is made from headers alone. Checking a map takes far longer, so a picker checks only the
few that it shows. A map that is chosen is always checked.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from roguelike.maps.loading import MapSummary, map_files, read_summary
from roguelike.maps.problems import Report
from roguelike.modes.base.request import Choice
from roguelike.modes.maps import check_map, map_games
from roguelike.shipped import shipped
from roguelike.storage.home import maps_folder
from roguelike.storage.records import Board
from roguelike.storage.store import Store
from roguelike.text.prose import counted, listed, printable
from roguelike.ui.session.boards import RANDOM, board_of_map, shipped_report

USUAL, FRESH = "usual", "random"
"""The ids of the entries for a game's usual map and for a random one."""

_LARGE = 48_000
"""In characters. A longer file may take over a tenth of a second to check."""
_CHECKED_AT_ONCE = 12
_PATIENCE = 0.3
"""In seconds of work. Even a short file can be slow to check, if it is a maze of locks."""


@dataclass
class MapFile:
    """A map file in a list: its header, and its report once it has been checked."""

    path: Path
    is_own: bool
    header: MapSummary
    report: Report | None = None
    """`None` until it has been checked."""

    @property
    def awaits_check(self) -> bool:
        """Whether it is unchecked, and small enough to check while the player waits."""
        return self.report is None and self.header.size <= _LARGE

    def check(self) -> None:
        if self.report is None:
            self.report = check_map(self.path) if self.is_own else shipped_report(self.path)


MapEntry = MapFile | Choice


class MapList:
    """The shipped maps and the player's own, of one game or of all."""

    def __init__(self, store: Store, mode: str | None) -> None:
        self._mode, self._games = mode, map_games()
        self._store = store
        self._cleared = {name: store.cleared(name) for name in self._games}
        folders = (shipped("data", "maps"), False), (maps_folder(), True)
        self._files = [
            MapFile(path, is_own, read_summary(path, self._games))
            for folder, is_own in folders
            for path in map_files(folder)
        ]

    def likeliest_first(self, fresh_in: str | None) -> list[MapEntry]:
        """The entries in menu order: adventures, the usual map, a random one, then the others.

        The random map moves to the top once any map has been won. `fresh_in` is the game whose
        random map is offered.
        """
        files = [each for each in self._files if self._is_for_this_game(each)]
        fresh = self._fresh(fresh_in)
        has_won = bool(self._cleared.get(self._mode or ""))
        ours = [each for each in files if not each.is_own]
        rest = [each for each in ours if not (each.header.has_story or self._is_default(each))]
        return [
            *(fresh if has_won else ()),
            *(each for each in ours if each.header.has_story and not self._is_default(each)),
            *self._usual(),
            *filter(self._is_default, ours),
            *(() if has_won else fresh),
            *(each for each in files if each.is_own),
            *rest,
        ]

    def choices(self, entries: Sequence[MapEntry]) -> list[Choice]:
        """Describes a whole list. Of the player's maps it checks only a few, won ones first."""
        files = [each for each in entries if isinstance(each, MapFile)]
        for each in files:
            if not each.is_own:
                each.check()
        own = [each for each in files if each.is_own and each.awaits_check]
        if len(own) > _CHECKED_AT_ONCE:
            won = {game.title for game in self._store.finished_games() if game.won}
            own.sort(key=lambda each: each.header.title not in won)
        check_for_a_moment(own[:_CHECKED_AT_ONCE], _PATIENCE)
        return list(map(self.choice, entries))

    def choice(self, entry: MapEntry) -> Choice:
        """An entry, with as much as is known of it so far."""
        if isinstance(entry, Choice):
            return entry
        path, header, report = entry.path, entry.header, entry.report
        layout = report.layout if report else None
        if report and not layout:
            mistakes = sum(each.severity == "error" for each in report.problems)
            about = f"It has {counted(mistakes, 'mistake')} to mend."
            return Choice(str(path), printable(path.name), about)
        known = layout or header
        if known.mode not in self._games:
            return Choice(str(path), printable(path.name), "It has mistakes to mend.")
        game = self._games[known.mode].title
        facts = [f"An adventure for {game}" if header.has_story else game]
        if layout:
            floors = f" on {layout.floor_count} floors" if layout.floor_count > 1 else ""
            facts.append(counted(layout.room_count, "room") + floors)
        elif header.size > _LARGE:
            facts.append("a large map")
        if known.author:
            facts.append(f"by {printable(known.author)}")
        notes = [f"{', '.join(facts).removesuffix('.')}."]
        if report and report.problems:
            notes.append(f"It has {counted(len(report.problems), 'warning')}.")
        if layout and self._cleared[layout.mode]:
            notes += _cleared_by(self._cleared[layout.mode], board_of_map(layout))
        return Choice(str(path), printable(known.title or path.name), " ".join(notes))

    def _is_for_this_game(self, file: MapFile) -> bool:
        """A file whose game cannot be told is offered in all, so that its author finds it."""
        return self._mode in (None, file.header.mode) or file.header.mode not in self._games

    def _is_default(self, file: MapFile) -> bool:
        game = self._games.get(file.header.mode)
        return bool(game and not file.is_own and file.path == game.default_map())

    def _usual(self) -> list[Choice]:
        game = self._games.get(self._mode or "")
        return [Choice(USUAL, game.usual_map)] if game and game.usual_map else []

    def _fresh(self, mode: str | None) -> list[Choice]:
        game = self._games.get(mode or "")
        if not (game and game.random_map):
            return []
        about = "".join(_cleared_by(self._cleared[game.name], RANDOM))
        return [Choice(FRESH, game.random_map, about)]


def check_for_a_moment(files: Iterable[MapFile], seconds: float) -> None:
    """Checks files in turn, until all are done or that much processor time is used."""
    end = time.process_time() + seconds
    for each in files:
        each.check()
        if time.process_time() > end:
            return


def _cleared_by(cleared: Mapping[str, Sequence[str]], board: Board) -> list[str]:
    heroes = cleared.get(board.name)
    return [f"Cleared by {listed(f'the {hero}' for hero in heroes)}."] if heroes else []
