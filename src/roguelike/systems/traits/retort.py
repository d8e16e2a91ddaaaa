"""Retort: a monster answers something that the hero does, such as a parry or a reroll."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Blows
from roguelike.components.figures import Identity
from roguelike.components.relics import Pierce, RelicTrigger
from roguelike.components.traits import Retort
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, has
from roguelike.systems.dice_battle.blows import add_blow, add_to_blows
from roguelike.systems.dice_battle.passives import holds_for
from roguelike.systems.traits.wind_up import heal_within_round


class Retorted(Message, frozen=True):
    kind = "retort"
    answer: str

    @property
    def text(self) -> str:
        return f"{self.it} answers with {self.answer}."


class RetortSystem(System):
    wakes_on = (RelicTrigger,)

    def process(self) -> None:
        for monster, (identity, blows, retort) in each(Identity, Blows, Retort):
            for _, trigger in each(RelicTrigger):
                if trigger.moment != retort.moment or _pierces(trigger) or has(monster, Fallen):
                    continue
                if retort.more and blows.damage:
                    add_to_blows(blows, retort.more)
                    report(Retorted(identity, f"{retort.more} more on each of its open blows"))
                if retort.blow and add_blow(blows, retort.blow):
                    report(Retorted(identity, f"a new blow of {retort.blow}"))
                heal_within_round(monster, retort.health)


def _pierces(trigger: RelicTrigger) -> bool:
    """Whether the moment is a piercing strike, which no monster answers."""
    die = trigger.die
    return trigger.moment == "strike" and die is not None and holds_for(Pierce, die.face, die.mark)
