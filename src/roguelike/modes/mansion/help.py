"""Each set of the mansion's rules, as a player reads it."""

from roguelike.components.haunt import MOST_TOOLS
from roguelike.content.entries import Entry
from roguelike.modes.base.guide import Section
from roguelike.modes.mansion.table import HATCHES, HAUNT_AT, rule_sets
from roguelike.modes.mansion.view import MARKS
from roguelike.systems.haunt.bars import TO_FORCE
from roguelike.systems.haunt.ghosts import DRIFT
from roguelike.text.prose import sentence

_TURN = (
    "Roll your Speed, then walk up to that many rooms. A roll on a stat is any whole number from "
    "0 to that stat. You may end your turn early"
)
_EVENTS = (
    "Events",
    "Some rooms hide an event. It may give you an item, ask for a roll, change your stats or move "
    "you. You die if any stat falls to 0.",
)
_HUNTER = "The insane player is never hurt, triggers no events, and wins as the only one alive."
_FIGHTS = (
    "Sane and insane fight when either steps into the other's room. Both roll Strength, and if "
    "the insane player rolls higher, the other loses the difference in Stamina."
)
_ESCAPE = "The first sane player to step on one wins the game for all the sane who are still alive."

_WHOLE_TURN = ("Your turn", f"{_TURN}. Neither an event nor a fight takes your steps away.")
_WHO_TURNS = (
    f"After event number {HAUNT_AT}, the last living player to have triggered one goes insane"
)
_STRONGER = "grows stronger and faster, and moves after every sane player."
_ANY_ROOM = ("Escape", f"The haunt hides {HATCHES} hatches wherever nobody stands. {_ESCAPE}")

HELP: dict[tuple[str, int], list[Section]] = {
    ("original", 1): [
        _WHOLE_TURN,
        _EVENTS,
        (
            "The haunt",
            f"{_WHO_TURNS}, and plays on in the same seat with the same stats. {_HUNTER}",
        ),
        ("Fights", _FIGHTS),
        _ANY_ROOM,
    ],
    ("balanced", 2): [
        _WHOLE_TURN,
        _EVENTS,
        ("The haunt", f"{_WHO_TURNS}, {_STRONGER} {_HUNTER}"),
        ("Fights", _FIGHTS),
        _ANY_ROOM,
    ],
    ("balanced", 1): [
        ("An older game", "It keeps the balanced rules of the version in which it began."),
        ("Your turn", f"{_TURN}, and an event or a fight ends it for you."),
        _EVENTS,
        (
            "The haunt",
            f"Whoever triggers event number {HAUNT_AT} goes insane, {_STRONGER} {_HUNTER}",
        ),
        ("Fights", _FIGHTS),
        (
            "Escape",
            f"The haunt hides {HATCHES} hatches far from the sane, even in rooms seen before. "
            f"Rooms that cannot hold one are marked. {_ESCAPE}",
        ),
    ],
    ("tales", 1): [
        (
            "Your turn",
            f"{_TURN}, and an event or a fight ends it for you. Once a turn you may push on: "
            "roll for more steps, at the cost of 1 Sanity.",
        ),
        (
            "Signs and events",
            "A glint behind a door is an event that can give an item, and a chill is one that "
            "cannot. Each offers two ways, with the chance and the stakes of both. You die if any "
            "stat falls to 0.",
        ),
        (
            "Items",
            f"Some are used once, after your roll. You start with one of those, and carry "
            f"{MOST_TOOLS} at most: another takes the place of the oldest.",
        ),
        (
            "The haunt",
            f"Whoever triggers event number {HAUNT_AT} goes insane, grows stronger, and moves "
            f"after every living player. That event chooses the haunt, and so each side's goal. "
            f"{_HUNTER}",
        ),
        (
            "Fights",
            f"{_FIGHTS} A sane player who rolls higher stuns the insane one for a move, though "
            "never for two in a row. Nobody is attacked before their first turn of the haunt, "
            "or twice between two turns.",
        ),
        (
            "Ghosts",
            f"The dead play on for the sane, and share their win. A ghost drifts up to {DRIFT} "
            "explored rooms, through walls too, and then may scout the next room or slam a door.",
        ),
        (
            "Barred doors",
            "A barred or slammed door stops only the insane player, and for one round. Forcing "
            f"it takes {TO_FORCE} or more on Strength, and breaks every bar in the house. Failing "
            "ends the move.",
        ),
    ],
}
"""By the name and edition of the rules."""

_WORDS = (
    ("push", "action push", "In the tales, once a turn: a roll for more steps, for 1 sanity."),
    ("stun", "stunned", "In the tales, the insane player loses a move, and fights nobody."),
    ("ghost", "ghost", "In the tales, a dead player, who scouts rooms and slams doors."),
    ("quiet", "door", "In the tales, the sign of an unexplored room that holds no event."),
    ("round", "clock", "One turn for every seat, with the insane player's moves between them."),
    *((kind, kind, about) for kind, (_, _, about) in MARKS.items()),
)
TERMS = [Entry(name=name, picture=picture, about=about) for name, picture, about in _WORDS]
"""For the glossary."""


def other_rules(name: str) -> Section:
    """The section of help that names these rules and describes the other sets."""
    others = (f"{sentence(each.name)}: {each.about}" for each in rule_sets() if each.name != name)
    return (
        "Other rules",
        f"These are the {name} rules. A new game can have others. {' '.join(others)}",
    )
