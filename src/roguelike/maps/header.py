"""A map's title, story, game and tables, whether typed above a drawing or set in Tiled."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import get_args

from roguelike.content.entries import Steps, instead_of
from roguelike.content.room_looks import MoodName
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_STORY, LONGEST_TITLE, FloorSpan, Layout
from roguelike.maps.draft import kinds_of
from roguelike.maps.floors import START_A_FLOOR, Plan
from roguelike.maps.problems import FILE_START, FilePlace, ProblemLog, UnreadableError
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.spelling import display_text, story_text
from roguelike.maps.tables import read_tables
from roguelike.maps.toml_document import Locate, TomlDocument
from roguelike.text.prose import listed, misspelled, quoted

FORMAT = 1
STORY_KEYS = ("intro", "ending")
KEYS = ("title", "author", "mode", "mood", "format", *STORY_KEYS)


@dataclass(slots=True)
class Header:
    """The header's values so far, with the place of each in the file."""

    games: Games
    values: dict[str, str] = field(default_factory=dict)
    places: dict[str, FilePlace] = field(default_factory=dict)
    _document: TomlDocument | None = None
    _own_rules: MapRules | None = None

    @property
    def mode(self) -> str:
        return self.values.get("mode", next(iter(self.games)))

    @property
    def game(self) -> MapRules | None:
        """The rules of the map's game with its tables added, or `None` if either has an error."""
        return self._own_rules if self._document else self.games.get(self.mode)

    @property
    def mode_place(self) -> FilePlace:
        return self.places.get("mode", FILE_START)

    def set(
        self, key: str, value: str, at_key: FilePlace, at_value: FilePlace, log: ProblemLog
    ) -> None:
        """Stores one key and its value, and reports what is wrong with either.

        A faulty story or mood only warns, since version 1.0 loaded maps with any such line.
        """
        key = key.strip().lower()
        if key not in KEYS:
            _report_unknown(key, at_key, log)
            return
        if key in STORY_KEYS:
            self._set_story(key, value, at_key, at_value, log)
            return
        if key == "mood":
            self._set_mood(value, at_value, log)
            return
        if key == "mode":
            value = _mode(value, self.games, at_value, log)
        elif key == "format":
            _check_format(value, at_value, log)
        else:
            value = display_text(value, f"the {key}", LONGEST_TITLE, at_value, log.error)
        if self.values.setdefault(key, value) != value:
            log.error(at_key, f"the {key} is given twice", "Delete one of the two.")
        self.places.setdefault(key, at_value)

    def _set_story(
        self, key: str, typed: str, at_key: FilePlace, at: FilePlace, log: ProblemLog
    ) -> None:
        text = story_text(typed, f"the {key}", LONGEST_STORY, at, log.leave_out)
        if text and self.values.setdefault(key, text) != text:
            cause = f"the {key} is given twice, so this one is left out"
            log.warn(at_key, cause, "Put all of it on one line.")

    def _set_mood(self, typed: str, place: FilePlace, log: ProblemLog) -> None:
        mood, moods = typed.strip("\"' \t").lower(), get_args(MoodName)
        cause = f"unknown mood {quoted(mood)} is ignored"
        if mood in self.games:
            log.warn_of_misreading(place, cause, f'Did you mean "mode: {mood}"?')
        elif mood not in moods:
            log.warn(place, cause, instead_of(mood, moods))
        elif self.values.setdefault("mood", mood) != mood:
            log.warn(place, "the mood is given twice, so this one is left out", "Delete one.")

    def set_tables(self, text: str, locate: Locate, log: ProblemLog) -> None:
        """Reads the map's TOML. Call it after the mode is set, and before contents are read."""
        game, self._document = self.game, TomlDocument(text, locate)
        if game and (tables := read_tables(self._document, game, self.games, log)) is not None:
            self._own_rules = game.with_tables(tables)

    def table_place(self, steps: Steps) -> FilePlace:
        return self._document.place(steps) if self._document else FILE_START

    def layout(self, plan: Plan, floors: tuple[FloorSpan, ...], stairs: dict[Cell, Cell]) -> Layout:
        """Builds the layout from this header and those rooms."""
        rooms = plan.rooms
        return Layout(
            mode=self.mode,
            kinds=kinds_of(rooms, *plan.doors.shape),
            doors=plan.doors,
            floors=floors,
            stairs=stairs,
            start=next((cell for cell, room in rooms.items() if room.start), None),
            title=self.values.get("title", ""),
            author=self.values.get("author", ""),
            details={cell: room.detail for cell, room in rooms.items() if room.detail},
            intro=self.values.get("intro", ""),
            ending=self.values.get("ending", ""),
            mood=self.values.get("mood", ""),
            tables=self.game.tables if self.game else {},
        )


def _report_unknown(key: str, place: FilePlace, log: ProblemLog) -> None:
    meant = misspelled(key, KEYS)
    cause = f"unknown header key {quoted(key)} is ignored"
    advice = f'Did you mean "{meant}"?' if meant else f"Take it out. The keys are {listed(KEYS)}."
    if misspelled(key.rstrip("0123456789 "), ["floor", "level"]):
        advice = START_A_FLOOR
    if key.lower() == "barred":
        advice = 'Put the whole line in quotes, under a legend line with "needs".'
    # With its mode ignored, a map is checked against the wrong game, which causes more errors.
    (log.warn_of_misreading if meant == "mode" else log.warn)(place, cause, advice)


def _mode(typed: str, games: Games, place: FilePlace, log: ProblemLog) -> str:
    word = " ".join(typed.strip("\"' \t").lower().split())
    # A game may be given by its title, as in "the haunted mansion".
    titles = {part for game in games.values() for part in game.title.lower().split()} - set(games)
    mode = " ".join(dropwhile(titles.__contains__, word.split()))
    if mode in games:
        return mode
    meant = misspelled(mode, games)
    log.error(
        place,
        f"unknown mode {quoted(word)}",
        f'Did you mean "{meant}"?' if meant else f"Write {listed(games, 'or')}.",
    )
    return "unknown"


def _check_format(typed: str, place: FilePlace, log: ProblemLog) -> None:
    number = re.fullmatch(r"\s*([0-9]{1,9})(\.0)?\s*", typed)
    if number and int(number[1]) > FORMAT:
        raise UnreadableError(
            f"the map is in format {number[1]}, and this version of the game reads format {FORMAT}",
            "Update the game.",
            place,
        )
    if not number or int(number[1]) != FORMAT:
        log.error(
            place,
            f"unknown format {quoted(typed.strip())}",
            f'Write "format: {FORMAT}", or leave the line out.',
        )
