"""The parts of a view that every game uses: actions, figures, things, events and endings."""

import re

from msgspec import Struct


class Action(Struct, frozen=True):
    """Something that is legal now."""

    verb: str
    """What is done, in one word: "attack", "flee"."""
    target: str
    """What it is done to or with, if anything: "goblin 2", "north"."""
    title: str
    """Its label without the notes: "Go north"."""
    chance: float | None = None
    """The exact chance of success, or `None` where no dice decide."""
    about: str = ""
    """Where the chance comes from, or what the action costs, in a sentence or two."""
    notes: tuple[str, ...] = ()
    """What the label adds in brackets: "unexplored", "barred"."""
    die: int | None = None
    """The index of the die that it uses: in `Battle.dice`, or at a forge in `Loadout.dice`."""
    face: int | None = None
    """The face of that die."""
    slot: int | None = None
    """The slot of the monster that it attacks or strikes, or whose blow it parries."""
    blow: int | None = None
    """The index of that blow in `Opponent.blows`."""
    side: int | None = None
    """At a forge, the index of the side that it replaces."""
    burns_torch: bool = False
    """Whether its notes warn that it will burn the torch, or feed the boss if that is out."""
    way: str = ""
    """For a step out of the room, the `Door.direction` that it takes: "north", "down"."""

    @property
    def id(self) -> str:
        """What `Game.act` takes: the verb, and then the target."""
        return f"{self.verb} {self.target}" if self.target else self.verb

    @property
    def label(self) -> str:
        """The words for a button or a menu: "Go north (unexplored)"."""
        return f"{self.title} ({', '.join(self.notes)})" if self.notes else self.title

    def __repr__(self) -> str:
        chance = "" if self.chance is None else f", chance {self.chance:.3g}"
        return f"<Action {self.id!r}{chance}>"


_DIE = r"(?:(?P<colour>[a-z]+) )?(?P<face>[0-9]{1,9})"
_PLACEMENT = re.compile(rf"(?:(?P<blow>[0-9]{{1,9}}) (?:of )?)?(?P<monster>.*?) ?\bwith {_DIE}")


class Attempt(Struct, frozen=True):
    """Something that a player tried to do. If it is not legal, the rules are asked why."""

    verb: str
    target: str = ""
    face: int | None = None
    """In a dice battle, the face of the die that they tried to use."""
    die: int | None = None
    """The index of that die, if they pointed at one."""
    monster: str = ""
    blow_face: int | None = None
    """The face of the blow that they tried to parry."""
    slot: int | None = None
    """The slot of the monster, if they pointed at it or at one of its blows."""
    blow: int | None = None
    """The index of that blow in `Opponent.blows`."""
    colour: str = ""
    """The colour of the die, if they named one."""

    @classmethod
    def typed(cls, verb: str, target: str = "") -> "Attempt":
        """Reads what a player typed, such as "parry" and "4 of orc with red 5"."""
        if found := _PLACEMENT.fullmatch(target):
            face, blow = int(found["face"]), int(found["blow"]) if found["blow"] else None
            return cls(
                verb, target, face, None, found["monster"], blow, colour=found["colour"] or ""
            )
        if found := re.fullmatch(_DIE, target):
            return cls(verb, target, int(found["face"]), colour=found["colour"] or "")
        return cls(verb, target)


class Figure(Struct, frozen=True):
    """A hero, a monster or a guest of the mansion."""

    name: str
    kind: str
    picture: str
    about: str
    """A line on who it is, with its ability if it has one."""
    stats: dict[str, int]
    health: int
    full_health: int
    """In the mansion, health is stamina, and full is the greater of that and its first value."""
    slot: int = 0
    """A monster's place in the room, or a player's seat from 0."""
    threat: float | None = None
    """A monster's exact chance to hit the hero."""


class Thing(Struct, frozen=True):
    """An item, a treasure, or a fixture of the room such as a trap."""

    name: str
    picture: str
    about: str
    count: int = 1
    note: str = ""
    """Its state: "in use", "sprung", "passed", or why it cannot be used."""
    heals: int = 0
    bypasses: bool = False
    """Whether it passes an obstacle."""
    opens: str = ""
    """The `Door.lock` that it fits, if it is a key."""
    hotkey: int = 0
    """Which of the item keys uses it, if its entry says."""
    use: str = ""
    """In the mansion, what using it does, in a word such as "bar". Most things have no use."""
    worth: int = 0
    """The points of a treasure."""


UNTOLD = "You cannot tell what this will do."
"""What is said in place of stakes that are unknown."""


class Stakes(Struct, frozen=True):
    """What one result of an event would do to the player who faces it."""

    text: str
    """All of it in a phrase: "the cleaver (+3 strength) and -1 sanity", or "nothing"."""
    stats: dict[str, int] = {}
    """What each stat would gain or lose, an item's bonus included, before any limit."""
    item: Thing | None = None
    moves: bool = False
    fatal: bool = False
    finds: tuple[str, ...] = ()
    monsters: tuple[str, ...] = ()
    """The names of what would be found and of what would attack. No hidden item is named."""
    gives: tuple[str, ...] = ()
    """What each find is good for, as `Glimpse.gives`. A hidden item counts as a "key"."""
    takes: tuple[str, ...] = ()
    """The names of the things carried that would be given up."""
    finds_something: bool = False
    """Whether it gives treasure or any item, even a hidden one."""
    is_idle: bool = False
    """Whether it only tells something, and has no effect."""
    is_unknown: bool = False
    """Whether it belongs to a puzzle. All such stakes are alike, and seem to find a key."""


class Approach(Struct, frozen=True):
    """One way to meet an event."""

    action: str
    """The id that takes it: "roll", "choose 1"."""
    label: str
    """What the player does, or "" where the event leaves no choice."""
    passed: Stakes
    failed: Stakes | None = None
    """`None` where nothing is rolled, so that `passed` is certain."""
    stat: str = ""
    threshold: int = 0
    chance: float | None = None
    number: int = 0
    """Its place among the event's ways, from 1, or 0 where the event leaves no choice."""

    @property
    def chance_to_find(self) -> float:
        """The chance that it finds something. At an event that stays, it is then gone."""
        chance = 1.0 if self.chance is None else self.chance
        by_failing = self.failed is not None and self.failed.finds_something
        return chance * self.passed.finds_something + (1 - chance) * by_failing


class Card(Struct, frozen=True):
    """An event, as it is shown."""

    title: str
    text: str
    picture: str
    stat: str = ""
    """The stat that it asks the player to roll on, if it asks for a roll and leaves no choice."""
    threshold: int = 0
    """The lowest roll that passes."""
    ways: tuple[Approach, ...] = ()
    """What it waits for: one roll, or a choice of ways. Empty if it takes effect at once."""
    stays: bool = False
    """Whether the player may leave it, and come back. It may then have no ways left."""


class Outcome(Struct, frozen=True):
    """How a game ended."""

    winners: list[str]
    treasure: int
    ending: str
    """A word such as "escaped", "defeated" or "hatch". Each game has its own."""
    summary: list[str]
    """What happened, a sentence a line. The first is the headline."""
    epilogue: str = ""
    """What the map tells after a win."""
    killer: str = ""
    """What defeated a lone hero, as in "the orc and the goblin"."""
