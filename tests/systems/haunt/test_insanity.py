"""After the eighth event one player goes insane, and a haunt begins."""

import esper
import pytest

from roguelike.components.events import EventInProgress, EventOver
from roguelike.components.haunt import Dead, Haunt, HauntBegan, Insane, KeepsSeat
from roguelike.content.rules import HauntRules
from roguelike.ecs.world import add_to_game, entities_with, has, the
from roguelike.modes.mansion.table import mansion_rules
from roguelike.systems.haunt.insanity import HauntSystem, LivingHauntSystem
from tests.mansion_stage import event, guest, kinds, open_house, stats_of

OVER = EventOver("a draught", (0, 0))


@pytest.mark.parametrize(("events", "haunted"), [(7, False), (8, True)])
def test_whoever_triggered_the_eighth_event_goes_insane_once(stage, events, haunted):
    open_house(stage, events=events)
    other, last = guest(), guest(OVER)
    HauntSystem().process()
    HauntSystem().process()
    assert (has(other, Insane), has(last, Insane)) == (False, haunted)
    assert kinds(stage.messages).count("haunt") == haunted


def test_the_eighth_event_resolves_first(stage):
    open_house(stage, events=8)
    guest(OVER)
    event(EventInProgress())
    HauntSystem().process()
    assert not stage.messages


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_insane_player_gains_by_the_number_of_seats_dead_or_not(stage, seats):
    open_house(stage, events=8)
    last = guest(OVER)
    for _ in range(seats - 1):
        guest(Dead(""))
    HauntSystem().process()
    (haunt,) = mansion_rules().haunts
    assert stats_of(last)["strength"] == 4 + haunt.strength[seats - 2] > 4
    assert stats_of(last)["speed"] == 4 + haunt.speed[seats - 2] > 4


def test_a_player_whom_the_eighth_event_killed_rises_with_the_lost_stat_as_it_began(stage):
    open_house(stage, events=8)
    last, _ = guest(OVER, Dead(""), sanity=0, stamina=1), guest()
    HauntSystem().process()
    assert not has(last, Dead)
    assert (stats_of(last)["sanity"], stats_of(last)["stamina"]) == (4, 1)


def test_the_haunt_spells_out_the_goal_of_each_side(stage):
    open_house(stage, events=8)
    guest(), guest(OVER), guest()
    HauntSystem().process()
    text = stage.messages[0].text
    assert "Basil: Hunt down every sane player" in text
    assert "Agatha and Cleo: Find one of the 4 hidden hatches." in text


@pytest.mark.parametrize("state", [(), (Dead(""),)])
def test_the_haunt_notes_its_turn_and_whether_its_player_rose_from_the_dead(stage, state):
    open_house(stage, events=8, turns=17)
    last, _ = guest(OVER, *state), guest()
    HauntSystem().process()
    assert (the(Haunt).turn, stage.messages[0].risen) == (17, bool(state))
    assert has(last, HauntBegan)


@pytest.mark.parametrize("haunt", mansion_rules("tales").haunts, ids=lambda haunt: haunt.name)
def test_an_event_that_is_an_omen_brings_on_its_own_haunt_with_its_rules(stage, haunt):
    open_house(stage, events=8)
    add_to_game(HauntRules(8, mansion_rules("tales").haunts))
    guest(EventOver(haunt.omens[0], None)), guest(), guest()
    HauntSystem().process()
    rules = getattr(haunt, haunt.name)
    assert (the(Haunt).name, the(type(rules))) == (haunt.name, rules)
    assert (stage.messages[0].card.name, stage.messages[0].card.text) == (haunt.name, haunt.story)
    assert ("the one hidden hatch" in stage.messages[0].text) == (haunt.name == "hatches")


@pytest.mark.parametrize(
    ("triggers", "dead", "insane"),
    [
        ([0, 3, 1], [], 1),
        ([0, 3, 1], [1], 3),
        ([0, 3, 1], [1, 3], 0),
        ([1], [1], 2),
        ([1], [1, 2, 3], 0),
    ],
)
def test_in_the_plain_game_the_last_living_player_to_trigger_an_event_goes_insane_or_the_next_seat(
    stage, triggers, dead, insane
):
    open_house(stage, events=8, triggers=triggers)
    guests = [guest(), guest(OVER), guest(), guest()]
    for seat in dead:
        esper.add_component(guests[seat], Dead(""))
    LivingHauntSystem(keeps_seat=False).process()
    assert (entities_with(Insane), entities_with(KeepsSeat)) == ([guests[insane]], [])


def test_under_the_original_rules_that_player_keeps_their_seat(stage):
    open_house(stage, events=8)
    last, _ = guest(OVER), guest()
    LivingHauntSystem(keeps_seat=True).process()
    assert entities_with(Insane) == entities_with(KeepsSeat) == [last]


@pytest.mark.parametrize(
    ("events", "player", "other_event"),
    [(7, (), ()), (8, (Dead(""),), ()), (8, (), (EventInProgress(),))],
)
def test_nobody_does_before_the_eighth_event_is_over_or_if_all_are_dead(
    stage, events, player, other_event
):
    open_house(stage, events=events)
    guest(OVER, *player), event(*other_event)
    LivingHauntSystem(keeps_seat=False).process()
    assert entities_with(Insane) == []
