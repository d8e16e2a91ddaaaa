"""Resting, and the ambush that it risks."""

from functools import cache

from roguelike.changes.spawning import spawn_monsters
from roguelike.components.battle import Ambushed, Ambusher, Monster, TurnSpent
from roguelike.components.exploration import Rest, RestChance
from roguelike.components.figures import Health, Identity
from roguelike.content.rules import RestRules
from roguelike.dice.rolls import Dice
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.exploration import AmbushSprung, Rested
from roguelike.view import Action
from roguelike.world import Offer, System, each, exists, get, report, signal, the


class RestSystem(System):
    """Heals the hero or lets monsters strike first. Every rest makes the next one riskier.

    The chance sinks all the way to zero, so the health that resting can ever give is limited.
    """

    wakes_on = (Rest,)

    def process(self) -> None:
        rules, dice = the(RestRules), the(Dice)
        for hero, (identity, chance, _) in each(Identity, RestChance, Rest):
            rested = Rested(identity, dice.d100(), undisturbed_percent(hero), _healing(hero))
            report(rested)
            chance.undisturbed = chance.undisturbed * rules.each_next // 100
            if rested.succeeded:
                get(hero, Health).now += rested.healed
                continue
            report(AmbushSprung(identity))
            if exists(Monster):
                signal(hero, TurnSpent())
            else:
                spawn_monsters(dice.pick(rules.ambushes), Ambusher())
                signal(hero, Ambushed())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "rest":
            return ""
        if not _healing(actor):
            return "You are unhurt, so there is no need to rest."
        return (
            MONSTERS_FIRST if exists(Monster) else "There is no more rest to be had on this floor."
        )


def undisturbed_percent(hero: int) -> int:
    alone = get(hero, RestChance).undisturbed
    return alone * the(RestRules).beside_monsters // 100 if exists(Monster) else alone


def offers(hero: int) -> list[Offer]:
    if (healing := _healing(hero)) and (percent := undisturbed_percent(hero)) >= the(
        RestRules
    ).least:
        return [_rest(healing, percent)]
    return []


@cache
def _rest(healing: int, percent: int) -> Offer:
    about = f"Heals {healing} unless monsters strike first. Every rest makes the next riskier."
    return Offer(Action.of("rest", "", "Rest", percent / 100, about), Rest())


def _healing(hero: int) -> int:
    health = get(hero, Health)
    return min(the(RestRules).heals, health.full - health.now)
