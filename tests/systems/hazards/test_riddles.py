"""Searching a secret room asks its riddle, and one right answer wins its prize."""

import esper
import pytest

from roguelike.components.exploration import Search
from roguelike.components.hazards import Answer, Riddle, RiddleSolved
from roguelike.components.items import Loot, Prize
from roguelike.content.items import RiddleEntry
from roguelike.dice.rolls import Dice
from roguelike.ecs.systems import run_systems, signal_next
from roguelike.ecs.world import each, has
from roguelike.grid.layout import Kind
from roguelike.systems.hazards.riddles import RiddleSystem, riddle_of, riddle_offers
from roguelike.systems.items.loot import LootSystem


@pytest.mark.parametrize("index", range(4))
def test_a_riddle_has_one_try_and_only_the_right_answer_wins_the_prize(stage, index):
    stage.hero(Answer(index))
    esper.create_entity(Riddle("Who?", ("a", "b", "c", "d"), right=2, asked=True))
    stage.thing("mjolnir", Prize())
    RiddleSystem().process()
    assert len(each(Loot)) == (index == 2)
    assert each(Prize) == riddle_offers() == []


def test_a_right_answer_has_the_prize_picked_up_at_once(stage):
    hero = stage.hero()
    stage.thing("face", Riddle("Why?", ("a", "b", "c", "d"), 0, asked=True))
    stage.thing("cloak", Prize())
    signal_next(hero, Answer(0))
    told = run_systems([RiddleSystem(), LootSystem()])
    assert [message.kind for message in told] == ["answer", "loot"]


def riddle(stage, asked=True):
    return stage.thing("face", Riddle("Who?", ("a", "b", "c", "d"), right=2, asked=asked))


def test_a_search_asks_the_riddle_and_marks_the_room_as_secret(stage):
    explored = stage.map(".", visited=[(0, 0)])
    stage.hero(Search(), at=(0, 0))
    riddle(stage, asked=False)
    assert riddle_offers() == []
    RiddleSystem().process()
    assert stage.told == ['It asks: "Who?" You have one try.']
    assert explored.looks[0, 0] == Kind.SECRET
    offered = [(each.action.id, each.action.label, each.signal) for each in riddle_offers()]
    assert offered == [(f"answer {n + 1}", word, Answer(n)) for n, word in enumerate("abcd")]


@pytest.mark.parametrize(("index", "given"), [(2, "c"), (0, "a")])
def test_only_a_right_answer_solves_it_and_a_wrong_one_is_corrected(stage, index, given):
    hero = stage.hero(Answer(index))
    riddle(stage)
    RiddleSystem().process()
    assert has(hero, RiddleSolved) == (given == "c")
    assert (stage.messages[0].given, stage.messages[0].right) == (given, "c")


def test_an_answer_is_refused_without_a_riddle_or_beside_monsters(stage):
    hero, system = stage.hero(), RiddleSystem()
    assert stage.refusal(system, hero, "answer 1") == "No riddle is waiting for an answer."
    assert not stage.refusal(system, hero, "rest")
    riddle(stage)
    assert not stage.refusal(system, hero, "answer 1")
    stage.monster()
    assert stage.refusal(system, hero, "answer 1") == "The monsters come first."


def test_the_answers_are_shuffled_so_the_right_one_may_be_anywhere():
    entry = RiddleEntry("Who?", "me", ("you", "him", "her"))
    riddles = [riddle_of(entry, Dice(seed)) for seed in range(30)]
    assert {each.right for each in riddles} == {0, 1, 2, 3}
    assert {(each.question, each.answers[each.right]) for each in riddles} == {("Who?", "me")}
    assert all(sorted(each.answers) == ["her", "him", "me", "you"] for each in riddles)
