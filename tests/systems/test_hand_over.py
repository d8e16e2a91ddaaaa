import esper
import pytest

from roguelike.components.events import Unfolding
from roguelike.components.figures import Turn
from roguelike.components.mansion import Dead, Insane, Night, Steps
from roguelike.components.mansion_signals import EndTurn
from roguelike.systems.guests import current_guest
from roguelike.systems.hand_over import HandOverSystem
from roguelike.world import has, the
from tests.parlour import event, guest, open_house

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
        HandOverSystem().process()
        esper.remove_component(done, EndTurn)
    assert "".join(message.who[0] for message in stage.messages) == initials
    assert the(Night).turns == 7


def test_steps_left_over_are_lost(stage):
    open_house(stage)
    first, _ = guest(Turn(), EndTurn(), Steps(2)), guest()
    HandOverSystem().process()
    assert not has(first, Steps)


def test_the_turn_stays_while_an_event_unfolds(stage):
    open_house(stage)
    first, *_ = guest(Turn(), EndTurn()), guest(), event(Unfolding())
    HandOverSystem().process()
    assert current_guest() == first
