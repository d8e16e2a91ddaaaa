"""An ending names what defeated the hero."""

import esper
import pytest

import roguelike
from roguelike.components.figures import Health
from roguelike.ecs.world import the_hero
from roguelike.game import held_active
from roguelike.grid.layout import Detail
from tests.stage import sketch


def headlines(mode, room, *contents):
    """Of the defeats of a hero with 1 health, who takes the first action in this room."""
    found = set()
    for seed in range(25):
        row = f"@{room}X" if mode == "run" else f"@{room}"
        layout = sketch(row, mode=mode, details={(1, 0): Detail(contents=contents)})
        game = roguelike.new_game(mode, name="Ada", map=layout, seed=seed)
        with held_active(game):
            esper.add_component(the_hero(), Health(1, 1))
        game.act("go east")
        while game.actions() and game.actions()[0].verb in ("attack", "traverse"):
            messages = game.act(game.actions()[0].id)
            attackers = [each.actor.kind for each in messages if each.kind == "attack"]
            if game.outcome and attackers:
                assert f"by the {attackers[-1]}" in game.outcome.summary[0]
        if game.outcome:
            found.add(roguelike.restore(game.snapshot()).outcome.summary[0])
    return found


@pytest.mark.parametrize(
    ("room", "contents"),
    [("M", ["goblin", "skeleton"]), ("T", ["dart trap"]), ("O", ["rockfall"])],
)
def test_keep_names_the_monster_trap_or_obstacle(room, contents):
    expected = {f"Ada was defeated by the {killer} in the keep." for killer in contents}
    assert headlines("keep", room, *contents) == expected


def test_run_names_the_monster():
    assert headlines("run", "M", "troll") == {"Ada was defeated by the troll, holding 0 treasure."}


def test_the_descent_names_only_the_monsters_whose_blows_landed(descent):
    run = descent.start(health=(2, 30)).fight("raven, orc", [2, 5, 5], [6, 1, 1, 1])
    run.act("parry 2 with 6", "end round")
    assert run.game.outcome.summary[0].startswith("Knight fell to the orc in the ")


def test_the_descent_names_an_event_and_a_trap(descent):
    run = descent.start(health=(5, 30)).enter("black goblet").act("choose 1")
    assert "fell to the black goblet" in run.game.outcome.summary[0]
    run = descent.start(health=(1, 30)).enter("spike trap").act("end round")
    assert "fell to the spike trap" in run.game.outcome.summary[0]
