import esper
import pytest

from roguelike.components.events import EventInProgress
from roguelike.components.figures import Turn
from roguelike.components.haunt import Dead, EndTurn, Insane, MansionClock, Steps
from roguelike.ecs.world import has, the
from roguelike.systems.haunt.guests import current_guest
from roguelike.systems.haunt.turns import NextSeatSystem
from tests.mansion_stage import event, guest, open_house

STATES = {"sane": (), "dead": (Dead(""),), "insane": (Insane(),)}


@pytest.mark.parametrize(
    ("table", "initials"),
    [
        ("sane sane sane", "BCABCA"),
        ("dead sane dead sane", "BDBDBD"),
        ("sane dead", "AAAAAA"),
        ("insane sane sane dead", "BACABA"),
        ("sane sane insane sane", "CBCDCA"),
    ],
)
def test_turns_go_round_the_living_with_the_insane_player_after_each(stage, table, initials):
    open_house(stage)
    first, *_ = [guest(*STATES[state]) for state in table.split()]
    esper.add_component(first, Turn())
    for _ in range(6):
        done = current_guest()
        esper.add_component(done, EndTurn())
        NextSeatSystem().process()
        esper.remove_component(done, EndTurn)
    assert "".join(message.who[0] for message in stage.messages) == initials
    assert the(MansionClock).turns == 7


def test_steps_left_over_are_lost(stage):
    open_house(stage)
    first, _ = guest(Turn(), EndTurn(), Steps(2)), guest()
    NextSeatSystem().process()
    assert not has(first, Steps)


def test_the_turn_stays_while_an_event_unfolds(stage):
    open_house(stage)
    first, *_ = guest(Turn(), EndTurn()), guest(), event(EventInProgress())
    NextSeatSystem().process()
    assert current_guest() == first
