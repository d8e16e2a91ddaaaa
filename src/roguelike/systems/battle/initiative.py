"""The start of a battle."""

from collections import Counter
from collections.abc import Callable

import esper

from roguelike.components.battle import Ambushed, BattleBegan, Fighter, Monster, TurnOrder
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Stats
from roguelike.dice.odds import chance_to_lead
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.messages import Message, called, several
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import entities_with, get, has, the, the_hero
from roguelike.text.prose import listed


class MonstersMet(Message, frozen=True):
    kind = "battle"
    monsters: tuple[Identity, ...]

    @property
    def text(self) -> str:
        counts = Counter(monster.kind for monster in self.monsters)
        one_of = {monster.kind: monster for monster in self.monsters}
        return f"You face {listed(several(n, one_of[kind]) for kind, n in counts.items())}!"


class InitiativeRolled(Message, frozen=True):
    kind = "initiative"
    order: tuple[Identity, ...]
    rolls: tuple[Roll, ...]
    """Everyone's first roll, then those that broke ties."""

    @property
    def text(self) -> str:
        tied = any(roll.stat == "tie-break" for roll in self.rolls)
        order = ", then ".join(map(called, self.order))
        return f"Turn order{', after rolling again for a tie' if tied else ''}: {order}."

    @property
    def brief(self) -> str:
        # Of two fighters, the first is heard to strike anyway.
        return f"Turn order: {', '.join(map(called, self.order))}." if len(self.order) != 2 else ""

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.rolls


Announcer = Callable[[Identity, tuple[Identity, ...], tuple[Roll, ...]], Message]
"""Makes the message from the hero, the order and the rolls."""


class InitiativeSystem(System):
    """Sets the turn order when the hero meets monsters. An ambushed hero goes last."""

    wakes_on = (Arrived, Ambushed)

    def __init__(self, announce: Announcer = InitiativeRolled) -> None:
        self._announce = announce

    def process(self) -> None:
        monsters = entities_with(Monster)
        if not monsters:
            return
        hero = the_hero()
        rolls: list[Roll] = []
        if has(hero, Ambushed):
            order = [*_ranked(monsters, rolls), hero]
        else:
            order = _ranked([hero, *monsters], rolls)
        for place, fighter in enumerate(order):
            esper.add_component(fighter, TurnOrder(place))
        identity = get(hero, Identity)
        report(MonstersMet(identity, _identities(monsters)))
        report(self._announce(identity, _identities(order), tuple(rolls)))
        signal(hero, BattleBegan())


def chance_to_be_first(hero: int, monsters: list[int]) -> float:
    return chance_to_lead(_dice(hero), tuple(sorted(map(_dice, monsters))))


def _ranked(fighters: list[int], rolls: list[Roll], purpose: str = "initiative") -> list[int]:
    """The fighters by their rolls, highest first. Those who tie roll again among themselves."""
    if len(fighters) == 1:
        return fighters
    by_total: dict[int, list[int]] = {}
    for fighter in fighters:
        roll = Roll(get(fighter, Identity).name, purpose, the(Dice).d6(_dice(fighter)))
        rolls.append(roll)
        by_total.setdefault(roll.total, []).append(fighter)
    order = []
    for total in sorted(by_total, reverse=True):
        order += _ranked(by_total[total], rolls, "tie-break")
    return order


def _dice(fighter: int) -> int:
    return get(fighter, Stats).values[get(fighter, Fighter).initiative]


def _identities(fighters: list[int]) -> tuple[Identity, ...]:
    return tuple([get(fighter, Identity) for fighter in fighters])
