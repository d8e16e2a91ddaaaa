import pytest

from roguelike.components.events import EventInProgress, EventOver
from roguelike.components.haunt import Dead, Haunt, HauntBegan, Insane
from roguelike.ecs.world import has, the
from roguelike.modes.mansion.table import mansion_rules
from roguelike.systems.haunt.insanity import HauntSystem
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
