"""The riddle of a secret room."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.figures import Identity
from roguelike.components.hazards import Answer, Riddle
from roguelike.components.items import Collect, Loot, Prize
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.hazards import RiddleAnswered
from roguelike.queries.riddles import open_riddle
from roguelike.view import Action
from roguelike.world import Offer, System, each, entities_with, exists, report, signal


class RiddleSystem(System):
    """Gives the prize for a right answer. There is one try."""

    wakes_on = (Answer,)

    def process(self) -> None:
        for hero, (identity, answer) in each(Identity, Answer):
            room, riddle = each(Riddle)[0]
            given, right = riddle.answers[answer.index], riddle.answers[riddle.right]
            answered = RiddleAnswered(identity, given, right)
            report(answered)
            esper.delete_entity(room, immediate=True)
            for item in entities_with(Prize):
                if answered.succeeded:
                    esper.remove_component(item, Prize)
                    esper.add_component(item, Loot())
                    signal(hero, Collect())
                else:
                    esper.delete_entity(item, immediate=True)

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "answer":
            return ""
        if exists(Monster) and open_riddle():
            return MONSTERS_FIRST
        return "" if open_riddle() else "No riddle is waiting for an answer."


def offers() -> list[Offer]:
    if not (riddle := open_riddle()):
        return []
    return [
        Offer(Action.of("answer", str(index + 1), answer, about="You have one try."), Answer(index))
        for index, answer in enumerate(riddle.answers)
    ]
