import roguelike


def test_leaving_by_the_first_stair_keeps_the_purse(descent):
    run = descent.start(treasure=30).enter("stair")
    assert (run.ids, run.action("leave").label) == (
        ["descend", "descend crypt", "leave"],
        "Leave with 30 treasure",
    )
    outcome = run.act("leave").game.outcome
    assert (outcome.ending, outcome.winners, outcome.treasure) == ("escaped", ["Knight"], 30)


def test_going_down_heals_renews_rest_and_raises_the_multiplier(descent):
    run = descent.start(treasure=30, health=(1, 90)).act("rest").enter("stair")
    health = run.health
    run.act("descend")
    assert roguelike.restore(run.game.snapshot()).actions() == run.game.actions()
    assert (run.view.floor.number, run.health, run.action("rest").chance) == (2, health + 12, 1)
    assert (run.view.room.name, run.view.room.fixtures) == ("Entrance Hall", [])
    assert run.enter("stair").act("leave").game.outcome.treasure == 60


def test_a_stair_shows_both_floors_below_with_the_bosses_that_are_then_met(descent):
    for choice in (0, 1):
        run = descent.start().enter("stair")
        assert [way.name for way in run.view.floor.below] == ["the house", "the crypt"]
        way = run.view.floor.below[choice]
        run.act(way.action)
        assert (run.view.floor.name, run.view.floor.boss) == (way.name, way.boss.name)
        assert run.act(run.to_the_boss()).view.monsters == [way.boss.name]


def test_an_unknown_floor_is_told_the_two_that_there_are(descent):
    assert descent.start().enter("stair").refusal("descend attic") == (
        'Choose "descend" to descend into the house or "descend crypt" to descend into the crypt.'
    )


def test_the_dragons_hoard_counts_three_times_and_death_loses_all(descent):
    run = descent.start(treasure=30).enter("stair").act("descend").enter("stair").act("descend")
    run.pools(6, 1).roll(6, 6, 6, 6, 6, 6, 6).enter("dragon", "hoard").wound("dragon", 5)
    before = run.game.snapshot()
    assert run.act("strike dragon with 6").game.outcome.treasure == (30 + 60) * 3
    run.game = roguelike.restore(before)
    outcome = run.wound("Knight", 18).act("end round").game.outcome
    assert (outcome.ending, outcome.treasure) == ("defeated", 0)
    assert outcome.summary[0] == "Knight fell to the dragon in the keep, and lost 30 treasure."


def test_a_floor_has_only_so_many_rests_and_an_ambush_is_of_its_own_monsters(descent):
    run, chances = descent.start(health=(1, 90)), []
    while "rest" in run.ids:
        chances.append(run.action("rest").chance)
        run.roll(1).act("rest")
    assert chances == [1, 0.8, 0.64]
    assert run.refusal("rest") == "There is no more rest to be had on this floor."
    run.enter("stair").act("descend", "rest").roll(100).act("rest")
    assert set(run.view.monsters) <= {"vampire bat", "raven", "ghost", "hound"}
    assert "rest" not in run.ids
