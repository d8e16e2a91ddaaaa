"""What a game tells its players, and asks them before it starts. Both front ends use it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import ClassVar

from roguelike.content.entries import Entry
from roguelike.content.items import ItemEntry
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Layout, Tables
from roguelike.modes.base.request import Career, Choice, Question, Request, Unlock, figure_choices
from roguelike.view import View

Section = tuple[str, str]
"""A heading and its paragraph."""


class Guide:
    """A game's help, tips and setup questions. By default it asks only for a hero."""

    stats: ClassVar[Mapping[str, str]] = {}
    """What each stat is for."""
    tips: ClassVar[Mapping[str, str]] = {}
    """A line of guidance for the first time that each of the `situations` occurs."""
    verbs: ClassVar[tuple[str, ...]] = ()
    """The verbs of the game's actions, for listing their keys."""
    lesson: ClassVar[Choice | None] = None
    """The shipped map to offer to someone who has never played. Its id is the file's name."""

    def help(self) -> list[Section]:
        """The rules as a player reads them."""
        return []

    def help_in(self, view: View) -> list[Section]:
        """The same for a game in play, where that depends on how it was set up."""
        return self.help()

    def verbs_in(self, view: View | None) -> tuple[str, ...]:
        """Those of `verbs` that a game in play has, or without a view, a game with the defaults."""
        return self.verbs

    def board(self, view: View) -> str:
        """The name of the table of high scores for a game that is not played on a map file."""
        return view.title

    def book(self) -> dict[str, Sequence[Entry]]:
        """By chapter, what the Book lists once a player has met it."""
        return {}

    def met(self, view: View) -> tuple[str, ...]:
        """The names of the Book's entries that have been met in this game."""
        return ()

    def heroes(self) -> Sequence[Entry]:
        """What the `hero` option chooses from."""
        return ()

    def sizes(self) -> Sequence[str]:
        """What the `size` option chooses from, the smallest first."""
        return ()

    def entries(self, tables: Tables) -> Sequence[Entry]:
        """All that `explain` can describe, from the game's table and a map's own `tables`."""
        return self.heroes()

    def cast(self) -> list[Sequence[Entry]]:
        """The figures that the window draws beside the game's menu, row by row from the back."""
        return [self.heroes()]

    def hotkeys(self) -> Mapping[int, ItemEntry]:
        """The items that can be used, by the slot of their key."""
        return {}

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        """What a newcomer may want a tip on just now, the most pressing first."""
        yield "start"

    def question(self, request: Request) -> Question | None:
        """What to ask next, or `None` once the game can start."""
        if self.heroes() and request.hero is None:
            return Question("hero", "Choose a hero.", figure_choices(self.heroes()))
        return None

    def answered(self, request: Request, question: Question, answer: str) -> Request:
        """The request after one of this guide's questions got the id of a choice."""
        return request.with_options(**{question.topic: answer})

    def daily(self, request: Request, dice: Dice) -> Request:
        """The request with every option set that the daily game fixes for all players."""
        heroes = self.heroes()
        return request.with_options(hero=dice.pick(heroes).name) if heroes else request

    def within_career(self, request: Request) -> Request:
        """The request limited to what its `career` has unlocked. Raises `OptionError` if beyond."""
        return request

    def again(self, request: Request) -> Request:
        """The request for Play again on a new seed, without the options to ask for again."""
        return request

    def unlocks(self, request: Request, before: Career, now: Career) -> list[Unlock]:
        """For the ending: what a game has opened for its saved character, and what comes next."""
        return []

    def completed(self, request: Request) -> Request:
        """Fills the gaps of an unfinished request, so that `new_game` can check the rest."""
        return request

    def settled_by(self, layout: Layout) -> set[str]:
        """The names of the options that a map decides."""
        return set()


HEALTH = "The damage that can still be taken. At 0 comes defeat."
MAP_TIPS = {
    "stair": "A stair leads to another floor. You can come back, and all stays as you left it.",
    "stays": "You may walk away and come back. What you carry may open another way here.",
    "barred": "A barred door opens once you have what it needs, or have done it elsewhere.",
}
"""For what only some maps have."""
_FLOORS = (
    "Floors",
    "Stairs join the floors, and go both ways. A stair is a way out like a door, so you can flee "
    "by one too. Every room stays as you left it. The map shows one floor at a time.",
)


class DungeonGuide(Guide):
    """What Dungeon Run and Dungeon Keep share: floors, and the situations for tips."""

    def help_in(self, view: View) -> list[Section]:
        return [*self.help(), _FLOORS] if view.floor_name else self.help()

    def verbs_in(self, view: View | None) -> tuple[str, ...]:
        stairs = ("descend", "ascend") if view and view.floor_name else ()
        return (*self.verbs, *stairs, *(("choose",) if view and view.card else ()))

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        if view.monsters:
            yield "fight"
            return
        holds = {
            "riddle": "answer" in verbs,
            "stays": view.card and view.card.stays,
            "barred": any(door.lacks_item for door in view.room.doors),
            "obstacle": "traverse" in verbs,
            "exit": "leave" in verbs,
            "start": True,
            "weak": view.figure.health * 3 <= view.figure.full_health,
            "lock": any(door.lock for door in view.room.doors),
            "stair": "descend" in verbs or "ascend" in verbs,
            "search": "search" in verbs,
            "rest": "rest" in verbs,
            "item": "use" in verbs,
        }
        yield from (situation for situation, is_so in holds.items() if is_so)
