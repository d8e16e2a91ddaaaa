"""The start of a battle."""

import esper

from roguelike.components.battle import Ambushed, BattleBegan, Fighter, Monster, TurnOrder
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Stats
from roguelike.dice.odds import chance_to_lead
from roguelike.dice.rolls import Dice, Roll
from roguelike.messages.battle import InitiativeRolled, MonstersMet
from roguelike.world import System, entities_with, get, has, report, signal, the, the_hero


class InitiativeSystem(System):
    """Sets the turn order when the hero meets monsters. An ambushed hero goes last."""

    wakes_on = (Arrived, Ambushed)

    def __init__(self, told_by: type[InitiativeRolled] = InitiativeRolled) -> None:
        self._told_by = told_by

    def process(self) -> None:
        monsters = entities_with(Monster)
        if not monsters:
            return
        hero = the_hero()
        rolls: list[Roll] = []
        chance = None
        if has(hero, Ambushed):
            order = [*_ranked(monsters, rolls), hero]
        else:
            order = _ranked([hero, *monsters], rolls)
            others = tuple(sorted(map(_dice, monsters)))
            chance = chance_to_lead(_dice(hero), others)
        for place, fighter in enumerate(order):
            esper.add_component(fighter, TurnOrder(place))
        identity = get(hero, Identity)
        report(MonstersMet(identity, _identities(monsters)))
        report(self._told_by(identity, _identities(order), tuple(rolls), chance))
        signal(hero, BattleBegan())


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
