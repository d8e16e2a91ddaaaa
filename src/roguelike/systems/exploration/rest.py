"""Resting, and the ambush that it risks."""

from roguelike.components.battle import Ambushed, Ambusher, Monster, TurnSpent
from roguelike.components.exploration import Rest, RestChance, ShutIn
from roguelike.components.figures import Health, Identity
from roguelike.content.rules import RestRules
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message, PercentRoll
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, get, the
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.spawning import spawn_monsters
from roguelike.view import Action, Attempt


class Rested(PercentRoll, frozen=True):
    kind = "rest"
    healed: int

    @property
    def result(self) -> str:
        if self.succeeded:
            return f"You rest undisturbed and regain {self.healed} health"
        return "Your rest is cut short, and heals nothing"


class AmbushSprung(Message, frozen=True):
    kind = "ambush"

    @property
    def text(self) -> str:
        return "Ambush! You are caught off guard."


class RestSystem(System):
    """Heals the hero or springs an ambush. Every rest makes the next one riskier.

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

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "rest":
            return ""
        if not _healing(actor):
            return "You are unhurt, so there is no need to rest."
        if exists(Monster):
            return MONSTERS_FIRST
        if exists(ShutIn):
            return "This is no place to rest. The stair heals you."
        return "There is no more rest to be had on this floor."


def undisturbed_percent(hero: int) -> int:
    alone = get(hero, RestChance).undisturbed
    return alone * the(RestRules).beside_monsters // 100 if exists(Monster) else alone


def rest_offers(hero: int) -> list[Offer]:
    if exists(ShutIn) or not (healing := _healing(hero)):
        return []
    if (percent := undisturbed_percent(hero)) < the(RestRules).least:
        return []
    about = f"Heals {healing} unless you are ambushed. Every rest makes the next riskier."
    if the(RestRules).least:
        about += f" Below {the(RestRules).least}% there is no more rest on this floor."
    return [Offer(Action("rest", "", "Rest", percent / 100, about), Rest())]


def _healing(hero: int) -> int:
    health = get(hero, Health)
    return min(the(RestRules).heals, health.full - health.now)
