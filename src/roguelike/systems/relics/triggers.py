"""When a relic or a mark is set off.

Other systems signal a `RelicTrigger` at each moment that a relic may wait for. A relic whose `When`
matches is then signalled `Activated`, and the system of each of its effects acts on that.
"""

from roguelike.components.dice_battle import Hand, PlaceDie
from roguelike.components.exploration import Rest, Torch
from roguelike.components.figures import Health, Identity
from roguelike.components.items import Carried
from roguelike.components.relics import Activated, RelicTrigger, When
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, get, has, maybe, the_hero
from roguelike.systems.dice_battle.passives import working_mark


class EffectApplied(Message, frozen=True):
    kind = "fire"
    source: Identity
    """The relic, the power or the mark."""
    effect: str
    """What it does, to follow its name in a sentence."""

    @property
    def text(self) -> str:
        return f"Your {self.source.name} {self.effect}."


def report_effect(source: Identity, effect: str) -> None:
    """Tells what a relic, a power or a mark has done, as in "restores 2 health"."""
    report(EffectApplied(get(the_hero(), Identity), source, effect))


class RelicTriggerSystem(System):
    """Fires each carried relic whose moment has come, and the mark of the die that brought it."""

    wakes_on = (RelicTrigger, Rest, PlaceDie)

    def process(self) -> None:
        for hero, _rest in each(Rest):
            signal(hero, RelicTrigger("rest"))
        for hero, (own_hand, placement) in each(Hand, PlaceDie):
            die = own_hand.dice[placement.die]
            signal(hero, RelicTrigger("place", die.face, die=die))
            if sum([other.is_placed and other.face == die.face for other in own_hand.dice]) > 1:
                signal(hero, RelicTrigger("match", die.face, die=die))
        relics = [(relic, when) for relic, (when, _) in each(When, Carried)]
        for hero, trigger in each(RelicTrigger):
            mark = working_mark(trigger.die.mark) if trigger.die else None
            own = [(mark, get(mark, When))] if mark and has(mark, When) else []
            for source, when in (*own, *relics):
                if when.moment == trigger.moment and _is_met(when, trigger, hero, mark):
                    name, hand = get(source, Identity).kind, maybe(hero, Hand)
                    if when.once and hand:
                        if name in hand.fired:
                            continue
                        hand.fired += (name,)
                    signal(source, Activated(hero, trigger.face, trigger.target, trigger.die))


def _is_met(when: When, trigger: RelicTrigger, hero: int, mark: int | None) -> bool:
    if when.faces and trigger.face not in when.faces:
        return False
    match when.only:
        case "marked":
            return mark is not None
        case "wounded":
            health = get(hero, Health)
            return 2 * health.now <= health.full
        case "dark":
            return any(not torch.left for _, torch in each(Torch))
    return True
