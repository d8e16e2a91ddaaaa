import pytest

from roguelike.components.game import Ending
from roguelike.components.haunt import Dead, Insane
from roguelike.ecs.world import GAME, maybe
from roguelike.systems.haunt.hunt import LastAliveSystem
from tests.mansion_stage import guest

STATES = {"sane": (), "dead": (Dead(""),), "insane": (Insane(),)}


@pytest.mark.parametrize(
    ("table", "ending"),
    [
        ("dead insane dead", Ending("haunt", ("Basil",))),
        ("dead insane sane", None),
        ("dead sane", None),
        ("dead dead", Ending("nobody")),
    ],
)
def test_the_game_ends_when_no_sane_player_is_left(stage, table, ending):
    for state in table.split():
        guest(*STATES[state])
    LastAliveSystem().process()
    assert maybe(GAME, Ending) == ending
