"""What ends a turn, whose comes next, and when a round of the haunt is over."""

import esper
import pytest

from roguelike.components.battle import Fallen
from roguelike.components.events import EventInProgress, EventOver
from roguelike.components.figures import Turn
from roguelike.components.haunt import (
    Clashed,
    Dead,
    EndTurn,
    Ghost,
    Haunt,
    HauntBegan,
    Insane,
    KeepsSeat,
    MansionClock,
    RoundEnds,
    Steps,
    Stunned,
    TurnBegins,
)
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import GAME, add_to_game, has, the
from roguelike.systems.haunt.guests import current_guest
from roguelike.systems.haunt.steps import END_TURN
from roguelike.systems.haunt.turns import (
    HaltSystem,
    HauntRoundSystem,
    LastStepSystem,
    NextSeatSystem,
    coming_turns,
)
from tests.mansion_stage import event, guest, open_house

STATES = {
    "sane": (),
    "dead": (Dead(""),),
    "ghost": (Dead(""), Ghost()),
    "insane": (Insane(),),
    "seated": (Insane(), KeepsSeat()),
}


def seat(stage, table):
    """Seats a player in each of these states, and gives the turn to the first."""
    open_house(stage)
    guests = [guest(*STATES[state]) for state in table.split()]
    esper.add_component(guests[0], Turn())
    return guests


def end_turn(stage, *systems):
    signal_next(current_guest(), EndTurn())
    stage.run([*systems, NextSeatSystem()])


@pytest.mark.parametrize(
    ("state", "over"),
    [((), False), ((Steps(1),), False), ((Steps(0),), True), ((Steps(1), Fallen()), True)],
)
def test_a_turn_ends_by_itself_after_the_last_step_or_on_dying(stage, state, over):
    walker = guest(Turn(), *state)
    LastStepSystem().process()
    assert has(walker, EndTurn) == over


def test_it_does_not_end_by_itself_while_something_else_is_on_offer(stage):
    walker = guest(Turn(), Steps(0))
    LastStepSystem(lambda player: [END_TURN] if player == walker else []).process()
    assert not has(walker, EndTurn)


def test_where_events_halt_one_takes_the_steps_away_but_the_turn_waits_for_it(stage):
    walker, _ = guest(Turn(), Steps(2)), event(EventInProgress())
    HaltSystem().process()
    assert (has(walker, Steps), has(walker, EndTurn)) == (False, False)


@pytest.mark.parametrize(
    ("own", "others", "over"),
    [((EventOver("", None),), (), True), ((), (Clashed(True, False),), True), ((), (), False)],
)
def test_the_turn_then_ends_with_the_event_or_with_a_fight(stage, own, others, over):
    walker, _ = guest(Turn(), Steps(2), *own), guest(*others)
    HaltSystem().process()
    assert has(walker, EndTurn) == over


@pytest.mark.parametrize(
    ("table", "initials"),
    [
        ("sane sane sane", "BCABCA"),
        ("dead sane dead sane", "BDBDBD"),
        ("sane dead", "AAAAAA"),
        ("insane sane sane dead", "BACABA"),
        ("sane sane insane sane", "CBCDCA"),
        ("sane seated sane", "BCABCA"),
        ("sane ghost insane", "CBACBA"),
    ],
)
def test_turns_go_round_the_seats_and_a_hunter_with_no_seat_follows_each_of_the_living(
    stage, table, initials
):
    seat(stage, table)
    played = ""
    for _ in range(6):
        end_turn(stage)
        played += stage.messages[-1].who[0]
    assert (played, the(MansionClock).turns) == (initials, 7)


@pytest.mark.parametrize(
    ("state", "told"),
    [
        ((), "It is Basil's turn."),
        (STATES["ghost"], "Basil's ghost stirs."),
        ((Insane(),), "Basil hunts."),
        ((Insane(), Stunned()), "Basil is stunned, and loses this move."),
    ],
)
def test_the_next_turn_is_announced_and_steps_left_over_are_lost(stage, state, told):
    open_house(stage)
    first, second = guest(Turn(), EndTurn(), Steps(2)), guest(*state)
    NextSeatSystem().process()
    assert (current_guest(), has(second, TurnBegins), has(first, Steps)) == (second, True, False)
    assert stage.told == [told]


def test_the_coming_turns_are_listed_once_round_the_table(stage):
    agatha, basil, cleo, dmitri = seat(stage, "sane ghost sane insane")
    assert list(coming_turns()) == [dmitri, basil, cleo, dmitri, agatha]


def test_a_turn_ends_only_once(stage):
    first, second, _ = seat(stage, "sane sane sane")
    esper.add_component(first, EndTurn())
    NextSeatSystem().process()
    NextSeatSystem().process()
    assert current_guest() == second


def test_neither_the_turn_nor_the_round_ends_while_an_event_is_in_progress(stage):
    first, _ = seat(stage, "insane sane")
    add_to_game(Haunt(1))
    event(EventInProgress())
    end_turn(stage, HauntRoundSystem())
    assert (current_guest(), the(Haunt).rounds) == (first, 0)


@pytest.mark.parametrize(
    ("table", "rounds"),
    [
        ("sane insane sane", [0, 1, 1, 1, 1, 2]),
        ("sane sane insane", [0, 0, 0, 1, 1, 1]),
        ("sane sane", [0] * 6),
    ],
)
def test_a_round_ends_whenever_the_seat_after_the_insane_players_is_next(stage, table, rounds):
    seat(stage, table)
    add_to_game(Haunt(1))
    counted = []
    for _ in range(6):
        end_turn(stage, HauntRoundSystem())
        counted.append(the(Haunt).rounds)
    assert counted == rounds


def test_the_end_of_a_round_is_signalled_before_the_turn_passes(stage):
    hunter, _ = seat(stage, "insane sane")
    add_to_game(Haunt(1))
    esper.add_component(hunter, EndTurn())
    HauntRoundSystem().process()
    assert not has(hunter, EndTurn)
    assert stage.queued == [(hunter, EndTurn()), (GAME, RoundEnds())]


def test_the_turn_in_which_the_haunt_begins_ends_no_round(stage):
    hunter, _ = seat(stage, "insane sane")
    add_to_game(Haunt(1))
    esper.add_component(hunter, HauntBegan())
    end_turn(stage, HauntRoundSystem())
    assert the(Haunt).rounds == 0
