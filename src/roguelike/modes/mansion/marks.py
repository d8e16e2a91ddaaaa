"""What the board shows besides rooms and players: signs, the haunt's places, and its counts."""

from collections.abc import Iterator
from functools import lru_cache

from roguelike.components.events import Signs
from roguelike.components.figures import Position
from roguelike.components.haunt import Haunt
from roguelike.components.haunt_goals import (
    Circle,
    Collapse,
    CollapseRules,
    HatchKey,
    KeyRules,
    LockedHatch,
    RitualRules,
    SightedHatch,
    WayOut,
)
from roguelike.grid.directions import Cell
from roguelike.queries.guests import for_this_table
from roguelike.queries.house import is_standing, known_rooms
from roguelike.view import Mark, Progress
from roguelike.world import each, the

MARKS = {
    "hatch": ("H", "good", "A sane player who steps in here wins for them all."),
    "locked hatch": ("H", "good", "It opens once every key has been carried here."),
    "key": ("k", "good", "A sane player who steps in here picks it up."),
    "circle": ("o", "", "The insane player can light it."),
    "lit circle": ("O", "bad", "A sane player can snuff it with a roll on sanity."),
    "way out": ("W", "good", "The sane dig here, with rolls on strength."),
    "fallen": ("x", "gone", "This room has fallen, and nobody can enter it."),
    "cracking": ("%", "bad", "This room falls as the round ends, and hurts the sane in it."),
    "glint": ("*", "", "An event waits here, and it can give an item."),
    "chill": ("~", "", "An event waits here, with no item to give."),
}
"""Each kind's symbol, tone and meaning."""
_GOALS = {SightedHatch: "hatch", LockedHatch: "locked hatch", HatchKey: "key", WayOut: "way out"}


def marks() -> tuple[Mark, ...]:
    goals = [_mark(cell, kind, goal=True) for cell, kind in _goals()]
    signs = [(cell, sign) for _, signs in each(Signs) for cell, sign in signs.rooms if sign]
    rest = [*_ruins(), *((cell, sign) for cell, sign in signs if is_standing(cell))]
    return (*goals, *(_mark(cell, kind) for cell, kind in rest))


def progress() -> Iterator[Progress]:
    for _, (haunt, ritual) in each(Haunt, RitualRules):
        lit = sum(circle.lit for _, circle in each(Circle))
        yield Progress("Circles lit", lit, ritual.circles, "lit circle")
        rounds = for_this_table(ritual.rounds)
        yield Progress("Rounds to dawn", rounds - haunt.rounds, rounds, "clock")
    for _, hatch in each(LockedHatch):
        count = the(KeyRules).count
        yield Progress("Keys turned", count - hatch.locks, count, "key")
    for _, way_out in each(WayOut):
        rules = the(CollapseRules)
        yield Progress("Rubble left", way_out.rubble, for_this_table(rules.rubble), "way out")
        rounds = for_this_table(rules.rounds)
        yield Progress("Rounds left", rounds - the(Haunt).rounds, rounds, "cracking")


def _goals() -> Iterator[tuple[Cell, str]]:
    for component, kind in _GOALS.items():
        placed: list[tuple[int, tuple[Position, object]]] = each(Position, component)
        yield from ((place.cell, kind) for _, (place, _thing) in placed)
    for _, (place, circle) in each(Position, Circle):
        yield place.cell, "lit circle" if circle.lit else "circle"


def _ruins() -> Iterator[tuple[Cell, str]]:
    for _, collapse in each(Collapse):
        known, sound = known_rooms(), set(collapse.sound)
        standing = set(known if collapse.standing is None else collapse.standing)
        for cell in known:
            if cell not in sound:
                yield cell, "cracking" if cell in standing else "fallen"


@lru_cache(maxsize=1024)
def _mark(cell: Cell, kind: str, goal: bool = False) -> Mark:
    symbol, tone, about = MARKS[kind]
    return Mark(cell, kind, about, kind, symbol, tone, goal)
