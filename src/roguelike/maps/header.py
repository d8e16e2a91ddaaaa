"""A map's title, story, game and tables, whether typed above a drawing or set in Tiled."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile

from roguelike.content.entries import Steps
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Grid, Layout
from roguelike.maps.draft import Meaning
from roguelike.maps.problems import FILE_START, Findings, Place, UnreadableError
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.shown_text import LONGEST_STORY, LONGEST_TITLE, shown_text, told_text
from roguelike.maps.tables.document import Locate, Toml
from roguelike.maps.tables.reader import read_tables
from roguelike.text.prose import listed, misspelled, quoted

FORMAT = 1
STORY_KEYS = ("intro", "ending")
KEYS = ("title", "author", "mode", "format", *STORY_KEYS)


@dataclass(slots=True)
class Header:
    """The keys that were given, with where each value stands."""

    games: Games
    values: dict[str, str] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    _document: Toml | None = None
    _own_rules: MapRules | None = None

    @property
    def mode(self) -> str:
        return self.values.get("mode", next(iter(self.games)))

    @property
    def game(self) -> MapRules | None:
        """The map's game with its tables, or `None` if the mode or a table is at fault."""
        return self._own_rules if self._document else self.games.get(self.mode)

    @property
    def mode_place(self) -> Place:
        return self.places.get("mode", FILE_START)

    def set(self, key: str, value: str, at_key: Place, at_value: Place, found: Findings) -> None:
        """Takes one key and its value, and reports what is wrong with either."""
        key = key.strip().lower()
        if key not in KEYS:
            _report_unknown(key, at_key, found)
            return
        if key in STORY_KEYS:
            self._set_story(key, value, at_key, at_value, found)
            return
        if key == "mode":
            value = _mode(value, self.games, at_value, found)
        elif key == "format":
            _check_format(value, at_value, found)
        else:
            value = shown_text(value, f"the {key}", LONGEST_TITLE, at_value, found)
        if self.values.setdefault(key, value) != value:
            found.error(at_key, f"the {key} is given twice", "Delete one of the two.")
        self.places.setdefault(key, at_value)

    def _set_story(self, key: str, typed: str, at_key: Place, at: Place, found: Findings) -> None:
        """Maps with these keys loaded before the keys meant anything, so a fault only warns."""
        faults = Findings()
        text = told_text(typed, f"the {key}", LONGEST_STORY, at, faults)
        for fault in faults.problems:
            found.warn(at, f"{fault.message}, so it is left out", fault.suggestion)
        if text and self.values.setdefault(key, text) != text:
            cause = f"the {key} is given twice, so this one is left out"
            found.warn(at_key, cause, "Put all of it on one line.")

    def set_tables(self, text: str, locate: Locate, found: Findings) -> None:
        """Takes the map's TOML. Call it once the mode is set, and before contents are read."""
        game, self._document = self.game, Toml(text, locate)
        if game and (tables := read_tables(self._document, game, found)) is not None:
            self._own_rules = game.with_tables(tables)

    def table_place(self, steps: Steps) -> Place:
        return self._document.place(steps) if self._document else FILE_START

    def layout(self, kinds: Grid, doors: Grid, rooms: dict[Cell, Meaning]) -> Layout:
        """The map that this header makes with those rooms."""
        return Layout(
            mode=self.mode,
            kinds=kinds,
            doors=doors,
            start=next((cell for cell, room in rooms.items() if room.start), None),
            title=self.values.get("title", ""),
            author=self.values.get("author", ""),
            details={cell: room.detail for cell, room in rooms.items() if room.detail},
            intro=self.values.get("intro", ""),
            ending=self.values.get("ending", ""),
            tables=self.game.tables if self.game else {},
        )


def _report_unknown(key: str, place: Place, found: Findings) -> None:
    meant = misspelled(key, KEYS)
    cause = f"unknown header key {quoted(key)} is ignored"
    advice = f'Did you mean "{meant}"?' if meant else f"Take it out. The keys are {listed(KEYS)}."
    # Without its mode a map is held to another game's rules, and errors follow from that.
    (found.doubt if meant == "mode" else found.warn)(place, cause, advice)


def _mode(typed: str, games: Games, place: Place, found: Findings) -> str:
    word = " ".join(typed.strip("\"' \t").lower().split())
    # A game may be given by its title, as in "the haunted mansion".
    titles = {part for game in games.values() for part in game.title.lower().split()} - set(games)
    mode = " ".join(dropwhile(titles.__contains__, word.split()))
    if mode in games:
        return mode
    meant = misspelled(mode, games)
    found.error(
        place,
        f"unknown mode {quoted(word)}",
        f'Did you mean "{meant}"?' if meant else f"Write {listed(games, 'or')}.",
    )
    return "unknown"


def _check_format(typed: str, place: Place, found: Findings) -> None:
    number = re.fullmatch(r"\s*([0-9]{1,9})(\.0)?\s*", typed)
    if number and int(number[1]) > FORMAT:
        raise UnreadableError(
            f"the map is in format {number[1]}, and this version of the game reads format {FORMAT}",
            "Update the game.",
            place,
        )
    if not number or int(number[1]) != FORMAT:
        found.error(
            place,
            f"unknown format {quoted(typed.strip())}",
            f'Write "format: {FORMAT}", or leave the line out.',
        )
