"""Fights between the insane player and the sane, and the ending when no sane one is left."""

from collections.abc import Callable
from operator import itemgetter

from msgspec import structs

from roguelike.components.battle import Fallen
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import Clashed, HauntBegan, Safe, Stunned
from roguelike.dice.rolls import Dice, Roll, chance_of_lead, roll_stat
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, end_game, report, signal
from roguelike.ecs.world import each, get, has, room_of, the
from roguelike.grid.directions import Cell
from roguelike.systems.exploration.movement import destination
from roguelike.systems.haunt.guests import hunter, is_sane, name_of, sane_guests, stat_of
from roguelike.systems.haunt.stats import change_stat
from roguelike.text.prose import listed, percent


class Fought(Message, frozen=True):
    """The actor is whoever came into the other's room."""

    kind = "fight"
    target: Identity
    rolls: tuple[Roll, Roll]
    hunting: bool
    """Whether the actor is the insane one."""
    damage: int

    @property
    def text(self) -> str:
        own, other = self.rolls
        return self._told(f": strength {own.total} against {other.total}")

    @property
    def brief(self) -> str:
        return self._told("")

    def _told(self, score: str) -> str:
        verb, prey = ("attacks", self.target.name) if self.hunting else ("runs into", self.who)
        result = f"takes {self.damage} damage" if self.damage else "is unhurt"
        return f"{self.who} {verb} {self.target.name}{score}. {prey} {result}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.rolls


class LeftAlone(Message, frozen=True):
    kind = "victory"

    @property
    def text(self) -> str:
        return f"Nobody is left but {self.who}. The house has a new keeper."

    @property
    def brief(self) -> str:
        return ""  # The ending says the same.


class HuntSystem(System):
    """Both roll strength, and the sane one loses the other's lead in stamina."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, (position, _) in each(Position, Arrived):
            for fight in _fights_in(guest, position.cell):
                self._fight(guest, *fight)

    def _fight(self, entering: int, insane: int, prey: int) -> None:
        rolls = {
            guest: roll_stat(the(Dice), name_of(guest), "strength", _strength(guest))
            for guest in (insane, prey)
        }
        damage = max(0, rolls[insane].total - rolls[prey].total)
        other = prey if entering == insane else insane
        sides = get(entering, Identity), get(other, Identity)
        report(Fought(*sides, (rolls[entering], rolls[other]), entering == insane, damage))
        signal(prey, Clashed(entering == insane, won=rolls[prey].total > rolls[insane].total))
        if damage:
            change_stat(prey, "stamina", -damage, f"was killed by {name_of(insane)}")


class LastAliveSystem(System):
    """The insane player wins as the only one alive. If all die before the haunt, nobody does."""

    wakes_on = (Fallen, HauntBegan)

    def process(self) -> None:
        if sane_guests():
            return
        if (insane := hunter()) is None:
            end_game("nobody")
        else:
            report(LeftAlone(get(insane, Identity)))
            end_game("haunt", [name_of(insane)])


def fight_odds(insane: int, prey: int) -> str:
    death = _risk(insane, prey, stat_of(prey, "stamina"))
    return f"{name_of(prey)}: {percent(_risk(insane, prey, 1))} to be hurt, {percent(death)} to die"


def with_fights(
    guest: int, steps: list[Offer], odds: Callable[[int, int], str] = fight_odds
) -> list[Offer]:
    """The steps, with the odds on those that start a fight.

    The hunter's are ordered by how near they come to the prey. Anyone else's fights come last.
    """
    insane = hunter()
    if insane is None:
        return steps
    foes = [room_of(prey) for prey in sane_guests()] if guest == insane else [room_of(insane)]
    ranked = []
    for step in steps:
        x, y = cell = destination(guest, step)
        if cell in foes and (fights := _fights_in(guest, cell)):
            others = listed(name_of(prey if guest == insane else insane) for _, prey in fights)
            about = " ".join(f"{odds(*fight)}." for fight in fights)
            action = structs.replace(step.action, notes=(f"fight {others}",), about=about)
            step = Offer(action, step.signal)
        gap = min(abs(x - foe[0]) + abs(y - foe[1]) for foe in foes)
        ranked.append((gap if guest == insane else gap == 0, step))
    return [offer for _, offer in sorted(ranked, key=itemgetter(0))]


def _fights_in(guest: int, cell: Cell) -> list[tuple[int, int]]:
    """The fights that a player starts by coming into a room: the insane player, and a sane one."""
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
