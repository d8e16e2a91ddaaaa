"""A hero who has one relic too many must drop one before doing anything else."""

import pytest

from roguelike.components.relics import Drop, Relic
from roguelike.ecs.systems import signal
from roguelike.systems.relics.dropping import DropRelicSystem, FullPackSystem, drop_offers
from tests.dice_stage import add_deck, explorer, names_with, refusal, relic


def carry(*names, most):
    add_deck(most=most)
    return explorer(), [relic(name=name) for name in names]


@pytest.mark.parametrize("most", [2, None])
def test_no_relic_is_dropped_while_there_is_room_for_all(stage, most):
    ada, _ = carry("axe", "bow", most=most)
    assert (drop_offers(ada), refusal(FullPackSystem(), "go north")) == ([], "")
    told = "A relic is dropped only to make room for another."
    assert refusal(FullPackSystem(), "drop axe") == told


def test_with_one_too_many_any_can_be_dropped_and_the_oldest_comes_first(stage):
    ada, (axe, bow) = carry("axe", "bow", most=1)
    offers = [(offer.action.id, offer.signal, offer.on) for offer in drop_offers(ada)]
    assert offers == [("drop axe", Drop(ada), axe), ("drop bow", Drop(ada), bow)]
    first = drop_offers(ada)[0].action
    assert (first.title, first.about) == ("Drop the axe", "It is axeish.")


def test_until_then_all_else_is_refused(stage):
    carry("axe", "bow", "cap", most=2)
    first = "You can carry 2 relics. First drop the axe, bow or cap."
    assert refusal(FullPackSystem(), "go north") == first
    assert refusal(FullPackSystem(), "drop ax") == 'You have no "ax". Drop the axe, bow or cap.'


def test_a_relic_that_is_dropped_is_gone(stage):
    ada, (axe, _) = carry("axe", "bow", most=1)
    signal(axe, Drop(ada))
    DropRelicSystem().process()
    assert (names_with(Relic), stage.told) == (["bow"], ["You leave the axe behind."])


def test_in_a_game_a_seventh_relic_replaces_any_of_the_seven(descent):
    six = ["greatcoat", "mace", "trident", "lantern", "pavise", "scythe"]
    run = descent.start(*six, health=(20, 48)).enter("reliquary")
    new = run.action(run.ids[0])
    assert run.act(new.id).ids == [f"drop {name}" for name in (*six, new.target)]
    assert run.refusal("go north").startswith("You can carry 6 relics.")
    view = run.act("drop greatcoat").view
    assert [each.name for each in view.outfit.relics] == [*six[1:], new.target]
    assert any(message.text.startswith("Your greatcoat makes") for message in run.messages)
