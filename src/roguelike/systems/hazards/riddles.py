"""The riddle of a secret room."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Search
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Answer, Riddle, RiddleSolved
from roguelike.components.items import Collect, Loot, Prize
from roguelike.content.items import RiddleEntry
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import show_as
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, exists, the
from roguelike.grid.layout import Kind
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.view import Action, Attempt


class RiddleAsked(Message, frozen=True):
    kind = "riddle"
    question: str

    @property
    def text(self) -> str:
        return f'It asks: "{self.question}" You have one try.'


class RiddleAnswered(Message, frozen=True):
    kind = "answer"
    given: str
    right: str

    @property
    def succeeded(self) -> bool:
        return self.given == self.right

    @property
    def text(self) -> str:
        if self.succeeded:
            return f'"{self.given}," you say. The stone face smiles, and a niche slides open.'
        return f'"{self.given}," you say. "{self.right}," it replies, and closes its eyes for good.'


class RiddleSystem(System):
    """Asks the riddle when its room is searched, and gives the prize for a right answer."""

    wakes_on = (Search, Answer)

    def process(self) -> None:
        for _, (identity, position, _search) in each(Identity, Position, Search):
            for _, riddle in each(Riddle):
                riddle.asked = True
                report(RiddleAsked(identity, riddle.question))
                show_as(the(ExploredMap), position.cell, Kind.SECRET)
        for hero, (identity, answer) in each(Identity, Answer):
            room, riddle = each(Riddle)[0]
            given, right = riddle.answers[answer.index], riddle.answers[riddle.right]
            answered = RiddleAnswered(identity, given, right)
            report(answered)
            esper.delete_entity(room, immediate=True)
            if answered.succeeded:
                signal(hero, RiddleSolved())
            for item in entities_with(Prize):
                if answered.succeeded:
                    esper.remove_component(item, Prize)
                    esper.add_component(item, Loot())
                    signal(hero, Collect())
                else:
                    esper.delete_entity(item, immediate=True)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "answer":
            return ""
        if not open_riddle():
            return "No riddle is waiting for an answer."
        return MONSTERS_FIRST if exists(Monster) else ""


def riddle_offers() -> list[Offer]:
    if not (riddle := open_riddle()):
        return []
    return [
        Offer(Action("answer", str(index + 1), answer, about="You have one try."), Answer(index))
        for index, answer in enumerate(riddle.answers)
    ]


def open_riddle() -> Riddle | None:
    """The riddle that has been asked here and waits for its answer."""
    for _, riddle in each(Riddle):
        if riddle.asked:
            return riddle
    return None


def riddle_of(entry: RiddleEntry, dice: Dice) -> Riddle:
    """The riddle with its answers shuffled."""
    a, b, c, d = answers = dice.shuffled([entry.answer, *entry.wrong])
    return Riddle(entry.question, (a, b, c, d), answers.index(entry.answer))
