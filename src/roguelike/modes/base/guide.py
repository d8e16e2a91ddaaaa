"""What a game tells its players, and asks them before it starts. Both front ends use it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import ClassVar

from roguelike.content.entries import Entry
from roguelike.content.items import ItemEntry
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Layout, Tables
from roguelike.modes.base.request import Career, Question, Request, figure_choices
from roguelike.view import View

Section = tuple[str, str]
"""A heading and its paragraph."""


class Guide:
    """A game overrides what it has to say. By default it asks only for one of its `heroes`."""

    stats: ClassVar[Mapping[str, str]] = {}
    """What each stat is for."""
    tips: ClassVar[Mapping[str, str]] = {}
    """A line of guidance for the first time that each of the `situations` occurs."""
    verbs: ClassVar[tuple[str, ...]] = ()
    """The verbs of the game's actions, for listing their keys."""

    def help(self) -> list[Section]:
        """The rules as a player reads them."""
        return []

    def help_in(self, view: View) -> list[Section]:
        """The same for a game in play, where that depends on how it was set up."""
        return self.help()

    def heroes(self) -> Sequence[Entry]:
        """What the `hero` option chooses from."""
        return ()

    def sizes(self) -> Sequence[str]:
        """What the `size` option chooses from, the smallest first."""
        return ()

    def entries(self, tables: Tables) -> Sequence[Entry]:
        """All in the game's table and a map's `tables` that a player may have explained."""
        return self.heroes()

    def cast(self) -> list[Sequence[Entry]]:
        """Who stands beside the game's menu, row by row from the back."""
        return [self.heroes()]

    def hotkeys(self) -> Mapping[int, ItemEntry]:
        """The items that can be used, by the slot of their key."""
        return {}

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        """What a newcomer may want a tip on just now, the most pressing first."""
        yield "start"

    def opening_question(self, request: Request) -> Question | None:
        """What to ask before all else, where a person answers and no script counts on the order."""
        return None

    def question(self, request: Request) -> Question | None:
        """What to ask next, or `None` once the game can start."""
        if self.heroes() and request.hero is None:
            return Question("hero", "Choose a hero.", figure_choices(self.heroes()))
        return None

    def answered(self, request: Request, question: Question, answer: str) -> Request:
        """The request after one of this guide's questions got the id of a choice."""
        return request.with_options(**{question.topic: answer})

    def daily(self, request: Request, dice: Dice) -> Request:
        """The request with all settled that must be the same for everyone on one day."""
        heroes = self.heroes()
        return request.with_options(hero=dice.pick(heroes).name) if heroes else request

    def within_career(self, request: Request) -> Request:
        """The request held to what its `career` has opened, or else an `OptionError`."""
        return request

    def again(self, request: Request) -> Request:
        """The request for another game on a new seed, with what should be asked anew left open."""
        return request

    def progress(self, request: Request, now: Career) -> list[str]:
        """After a saved character's game: what it has opened, and what comes next."""
        return []

    def completed(self, request: Request) -> Request:
        """A request that is still being asked about, made fit for `new_game` to check."""
        return request

    def settled_by(self, layout: Layout) -> set[str]:
        """The options that a map leaves no choice in."""
        return set()


HEALTH = "The damage that can still be taken. At 0 comes defeat."


class DungeonGuide(Guide):
    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        if view.monsters:
            yield "fight"
            return
        holds = {
            "riddle": "answer" in verbs,
            "obstacle": "traverse" in verbs,
            "exit": "leave" in verbs,
            "start": True,
            "weak": view.figure.health * 3 <= view.figure.full_health,
            "lock": any(door.lock for door in view.room.doors),
            "search": "search" in verbs,
            "rest": "rest" in verbs,
            "item": "use" in verbs,
        }
        yield from (situation for situation, is_so in holds.items() if is_so)
