"""Fights between the insane player and the sane."""

from collections.abc import Callable
from dataclasses import replace
from operator import itemgetter

from roguelike.changes.stats import adjust
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import Clashed, Safe, Stunned
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import chance_of_lead, roll_stat
from roguelike.grid.directions import WAYS, Cell
from roguelike.messages.haunt import Fought
from roguelike.prose import listed, percent
from roguelike.queries.guests import hunter, is_sane, name_of, sane_guests, stat_of
from roguelike.queries.rooms import room_of
from roguelike.world import Offer, System, each, get, has, report, signal, the

Bout = tuple[int, int]
"""The insane player, and a sane one."""


class HuntSystem(System):
    """Both roll strength, and the sane one loses the other's lead in stamina."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, (position, _) in each(Position, Arrived):
            for bout in _bouts(guest, position.cell):
                self._fight(guest, *bout)

    def _fight(self, comer: int, insane: int, prey: int) -> None:
        rolls = {
            guest: roll_stat(the(Dice), name_of(guest), "strength", _strength(guest))
            for guest in (insane, prey)
        }
        damage = max(0, rolls[insane].total - rolls[prey].total)
        other = prey if comer == insane else insane
        sides, shown = (get(comer, Identity), get(other, Identity)), (rolls[comer], rolls[other])
        report(Fought(*sides, shown, comer == insane, damage, _risk(insane, prey, 1)))
        signal(prey, Clashed(comer == insane, won=rolls[prey].total > rolls[insane].total))
        if damage:
            adjust(prey, "stamina", -damage, f"was killed by {name_of(insane)}")


def odds(insane: int, prey: int) -> str:
    death = _risk(insane, prey, stat_of(prey, "stamina"))
    return f"{name_of(prey)}: {percent(_risk(insane, prey, 1))} to be hurt, {percent(death)} to die"


def with_fights(
    guest: int, steps: list[Offer], told: Callable[[int, int], str] = odds
) -> list[Offer]:
    """The steps, with the odds on those that start a fight.

    The hunter's are ordered by how near they come to the prey. Anyone else's fights come last.
    """
    insane = hunter()
    if insane is None:
        return steps
    here = room_of(guest)
    foes = [room_of(prey) for prey in sane_guests()] if guest == insane else [room_of(insane)]
    ranked = []
    for action, move, _ in steps:
        x, y = cell = WAYS[action.target].beyond(here)
        if cell in foes and (bouts := _bouts(guest, cell)):
            others = listed(name_of(prey if guest == insane else insane) for _, prey in bouts)
            about = " ".join(f"{told(*bout)}." for bout in bouts)
            action = replace(action, label=f"Go {action.target} (fight {others})", about=about)
        gap = min(abs(x - foe[0]) + abs(y - foe[1]) for foe in foes)
        ranked.append((gap if guest == insane else gap == 0, Offer(action, move)))
    return [offer for _, offer in sorted(ranked, key=itemgetter(0))]


def _bouts(guest: int, cell: Cell) -> list[Bout]:
    """The fights that a player starts by coming into a room."""
    insane = hunter()
    if guest == insane:
        there = [prey for prey in sane_guests() if room_of(prey) == cell]
        return [(guest, prey) for prey in there if not has(prey, Safe)]
    if insane is None or has(insane, Stunned) or not is_sane(guest):
        return []
    return [(insane, guest)] if room_of(insane) == cell else []


def _risk(insane: int, prey: int, damage: int) -> float:
    """The chance of that much damage or more."""
    return chance_of_lead(_strength(insane), _strength(prey), damage)


def _strength(guest: int) -> int:
    return stat_of(guest, "strength")
