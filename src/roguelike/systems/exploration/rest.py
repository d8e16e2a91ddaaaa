"""Resting, and the ambush that it risks."""

from functools import cache

from roguelike.changes.spawning import spawn_monsters
from roguelike.components.battle import Ambushed, Ambusher, Monster, TurnSpent
from roguelike.components.exploration import Rest, RestChance
from roguelike.components.figures import Health, Identity
from roguelike.content.entries import named
from roguelike.dice.rolls import Dice
from roguelike.messages.exploration import AmbushSprung, Rested
from roguelike.modes.keep.table import KeepRules
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, report, signal, the


class RestSystem(System):
    """Heals the hero or lets monsters strike first. Every rest makes the next one riskier.

    The chance sinks all the way to zero, so the health that resting can ever give is limited.
    """

    wakes_on = (Rest,)

    def process(self) -> None:
        rules, dice = the(KeepRules), the(Dice)
        for hero, _ in each(Rest):
            identity = get(hero, Identity)
            rested = Rested(identity, dice.d100(), undisturbed_percent(hero), _healing(hero))
            report(rested)
            rest_chance = get(hero, RestChance)
            rest_chance.undisturbed = rest_chance.undisturbed * rules.rest.each_next // 100
            if rested.succeeded:
                get(hero, Health).now += rested.healed
                continue
            report(AmbushSprung(identity))
            if each(Monster):
                signal(hero, TurnSpent())
            else:
                pack = dice.pick(rules.rest.ambushes)
                spawn_monsters([named(rules.monsters, name) for name in pack], Ambusher())
                signal(hero, Ambushed())


def undisturbed_percent(hero: int) -> int:
    alone = get(hero, RestChance).undisturbed
    return alone * the(KeepRules).rest.beside_monsters // 100 if each(Monster) else alone


def offers(hero: int) -> list[Offer]:
    healing = _healing(hero)
    return [_rest(healing, undisturbed_percent(hero))] if healing else []


@cache
def _rest(healing: int, percent: int) -> Offer:
    about = f"Heals {healing} unless monsters strike first. Every rest makes the next riskier."
    return Action("rest", "Rest", percent / 100, about), Rest()


def _healing(hero: int) -> int:
    health = get(hero, Health)
    return min(the(KeepRules).rest.heals, health.full - health.now)
