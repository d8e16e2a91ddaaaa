"""The Descent's own events, played through all of its systems."""

import pytest

from roguelike.modes.descent.table import descent_rules


def test_an_event_waits_for_a_choice_and_shows_its_odds_and_stakes(descent):
    run = descent.start().enter("walled-up wardrobe")
    assert run.ids == ["choose 1", "choose 2"]
    # The knight's strength is 7: of the rolls from 0 to 7, five reach 3.
    tear, feel = run.view.card.ways
    assert (tear.chance, tear.passed.text, tear.failed.text) == (5 / 8, "a reliquary", "-6 health")
    assert (feel.chance, feel.passed.stats) == (None, {"treasure": 10})


@pytest.mark.parametrize(("roll", "wares", "health"), [(3, 3, 20), (2, 0, 14)])
def test_a_trial_pays_out_or_hurts_and_happens_once(descent, roll, wares, health):
    run = descent.start(health=(20, 30)).enter("walled-up wardrobe").roll(roll).act("choose 1")
    assert (len(run.view.floor.wares), run.health, run.view.card) == (wares, health, None)


def test_a_way_that_would_kill_says_so(descent):
    run = descent.start(health=(5, 30)).enter("black goblet")
    assert run.view.card.ways[0].passed.fatal
    assert run.act("choose 1").game.outcome.ending == "defeated"


def test_monsters_that_an_event_brings_have_the_edge_and_guard_its_find(descent):
    run = descent.start().enter("whispering book").act("choose 1")
    assert (run.view.monsters, run.view.battle.rerolls) == (["reflection", "ghost"], 1)
    assert [thing.name for thing in run.view.room.loot] == ["reliquary"]


@pytest.mark.parametrize("event", [event.name for event in descent_rules().events])
@pytest.mark.parametrize("way", [0, 1])
def test_every_way_does_what_its_card_says(descent, event, way):
    run = descent.start(health=(15, 40), treasure=50).enter(event)
    shown = run.view.card.ways[way]
    run.act(shown.action)
    failed = any(message.kind == "trial" and not message.succeeded for message in run.messages)
    stakes, hero = shown.failed if failed else shown.passed, run.view.figure
    changes = {"health": hero.health - 15, "full health": hero.full_health - 40}
    changes |= {"treasure": run.treasure - 50, "torch": run.view.floor.torch - 7}
    assert {stat: amount for stat, amount in changes.items() if amount} == stakes.stats
    assert tuple(run.view.monsters) == stakes.monsters
