"""A forge offers three sides, and the hero chooses the side of a die that one replaces."""

import pytest


@pytest.fixture
def forge(descent):
    return descent.start(sides=[]).enter("forge")


def sides_of(run):
    return {die.colour: list(die.sides) for die in run.view.outfit.dice}


def test_three_sides_with_different_marks_are_offered(forge):
    offered = forge.view.floor.new_sides
    assert len({new.side.mark for new in offered}) == 3
    assert forge.ids[:3] == [new.action for new in offered]


def test_the_chosen_side_replaces_one_side_of_one_die_and_the_forge_goes_cold(forge):
    expected, new = sides_of(forge), forge.view.floor.new_sides[1]
    forge.act(new.action, "replace red 4")
    expected["red"] = sorted([*expected["red"][:2], *expected["red"][3:], new.side])
    assert sides_of(forge) == expected
    assert forge.refusal(new.action) == "No forge is hot here."
    assert [thing.note for thing in forge.view.room.fixtures] == ["cold"]


def test_a_side_can_be_put_back_and_the_offer_waits_for_a_return(forge):
    offered, there = forge.view.floor.new_sides, forge.view.position
    forge.act(offered[0].action, "take back", f"go {forge.view.room.came_from}")
    assert forge.view.floor.signs[there].words == "a forge"
    assert forge.act(f"go {forge.view.room.came_from}").view.floor.new_sides == offered


def test_a_forge_waits_until_its_room_is_safe(descent):
    run = descent.start(sides=[]).enter("orc", "forge")
    assert run.view.floor.new_sides == ()
    assert len(run.slay_all().view.floor.new_sides) == 3


def test_the_smiths_tongs_take_two_sides(descent):
    run = descent.start("smith's tongs", sides=[]).enter("forge")
    assert len(run.act(run.ids[0], "replace red 4").view.floor.new_sides) == 2
    assert run.act(run.ids[0], "replace blue 4").view.floor.new_sides == ()


def test_a_die_that_a_relic_stands_in_for_cannot_be_forged(descent):
    run = descent.start("loaded die", sides=[]).enter("forge")
    run.act(run.ids[0])
    assert {id.split()[1] for id in run.ids[:-1]} == {"red", "blue", "white"}


def test_an_unknown_mark_die_or_side_is_named_and_costs_nothing(forge):
    assert forge.refusal("forge jam").startswith('The forge has no "jam", only ')
    assert forge.refusal("replace red 4").startswith("First choose what to forge")
    forge.act(forge.ids[0])
    for wrong in ("pink 4", "red 9", "red 4 cleave"):
        assert forge.refusal(f"replace {wrong}").startswith(
            f'You have no side "{wrong}". Your dice'
        )
    assert forge.refusal("go north").startswith("First say which side")
