"""The hero carries at most six relics."""

SIX = ["greatcoat", "mace", "trident", "lantern", "pavise", "scythe"]


def carried(run):
    return [relic.name for relic in run.view.outfit.relics]


def test_a_sixth_relic_is_simply_taken(descent):
    run = descent.start(*SIX[:5]).enter("reliquary")
    assert run.action(run.ids[0]).notes == ()
    assert len(carried(run.act(run.ids[0]))) == 6 and "drop mace" not in run.ids
    assert run.refusal("drop mace") == "A relic is dropped only to make room for another."


def test_a_seventh_replaces_any_of_the_seven(descent):
    run = descent.start(*SIX).enter("reliquary")
    new = run.action(run.ids[0])
    assert new.notes == ("then drop one",)
    assert run.act(new.id).ids == [f"drop {name}" for name in (*SIX, new.target)]
    assert run.refusal("go north").startswith("You can carry 6 relics. First drop the greatcoat")
    assert run.refusal("drop maze").startswith('You have no "maze".')
    assert carried(run.act("drop mace")) == [SIX[0], *SIX[2:], new.target]


def test_dropping_a_relic_takes_its_health_back_but_never_kills(descent):
    run = descent.start(*SIX, "conch", health=(5, 50)).act("drop greatcoat")
    assert (run.health, run.view.figure.full_health) == (1, 42)
