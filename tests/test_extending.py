"""A game, an item, an ability and a relic's effect each take only what the manual says."""

import json

import pytest

from tests.scratch import Scratch
from tests.test_docs import blocks


def add_rule(scratch, subject, name, component, system, before):
    """Adds a component, a rule's file, and its line in the subject's list."""
    with (scratch.package / "components" / f"{subject}.py").open("a", encoding="utf-8") as file:
        file.write(f"\n\n{component}")
    (scratch.package / "systems" / subject / f"{name}.py").write_text(system, "utf-8")
    exports, kind = f"src/roguelike/systems/{subject}/__init__.py", f"{name.title()}System"
    scratch.edit(
        exports, "\nfrom ", f"\nfrom roguelike.systems.{subject}.{name} import {kind}\nfrom "
    )
    scratch.edit(exports, before, f"    {kind}(),\n{before}")


@pytest.fixture(scope="module")
def well(tmp_path_factory):
    return Scratch(tmp_path_factory.mktemp("well")).with_tiny_game()


def test_a_new_game_plays_and_restores_in_python(well):
    script = """
import roguelike
game = roguelike.new_game("well", bucket="oak", seed=3)
print(game.actions()[0].chance, len(game.act("draw")[0].dice[0].faces))
game = roguelike.restore(game.snapshot())
while game.outcome is None:
    game.act("draw")
print(game.outcome.summary[0])
"""
    chance, dice, ending = well.python("-c", script).split(maxsplit=2)
    assert (float(chance), dice, ending) == (pytest.approx(25 / 36), "2", "The rope snaps.\n")


def test_a_new_game_asks_its_question_and_is_saved_in_text_mode(well):
    play = "-m", "roguelike", "play", "well", "--text"
    first = well.python(*play, "--seed", 3, typed="oak\nhelp\nexplain bucket\nmap\n")
    for told in ("Which bucket?", "Draw a bucket, 69% chance", "as often as you dare", "dice of"):
        assert told in first
    assert "Jill keeps 0 coins." in well.python(*play, "--resume", typed="stop\n")


def test_a_new_game_is_in_the_menu_and_on_the_command_line(well):
    assert "The Well. Draw coins" in well.python("-m", "roguelike", "--text")
    words = "-m roguelike simulate well --bucket oak --games 20 --json"
    assert json.loads(well.python(*words.split()))["games"] == 20


ELIXIR = """
[[items]]
name = "elixir"
about = "Restores 8 health."
picture = "health drink"
healing = { amount = 8 }
used_up = {}

[[items]]
name = "strength potion"
"""


def test_a_new_item_gets_a_key_of_its_own_and_bots_drink_it_when_hurt(tmp_path):
    scratch = Scratch(tmp_path)
    scratch.edit("data/rules/keep.toml", '[[items]]\nname = "strength potion"\n', ELIXIR)
    (tmp_path / "a.map").write_text("@-1-2-!-B\n\n1 = empty: elixir\n2 = monster: dark elf x2")
    script = """
import json, roguelike
from roguelike.modes.bots import make_bot
from roguelike.modes.registry import guide_of
wounds = []
for seed in range(10):
    game, bot = roguelike.new_game("keep", hero="paladin", map="a.map", seed=seed), make_bot("keep")
    while actions := game.actions():
        hero, chosen = game.view().figure, bot.choose(game.view(), actions)
        wounds += [hero.full_health - hero.health] * (chosen == "use elixir")
        game.act(chosen)
print(json.dumps([[item.name for item in guide_of("keep").hotkeys().values()], wounds]))
"""
    by_slot, wounds = json.loads(scratch.python("-c", script))
    released = ["health drink", "strength potion", "rope", "mjolnir", "elder wand"]
    assert by_slot == [*released, "cloak of mobility", "elixir"]
    assert wounds
    assert min(wounds) >= 4


FIGHTS = """
import roguelike
from roguelike.modes.bots import make_bot
kills = 0
for seed in range(60):
    game, bot = roguelike.new_game("run", hero="thief", map="a.map", seed=seed), make_bot("run")
    order = []
    while actions := game.actions():
        view = game.view()
        assert view.forecast is None
        messages = game.act(actions[0].id if view.foes else bot.choose(view, actions))
        game = roguelike.restore(game.snapshot())
        for message in messages:
            if message.kind == "initiative":
                order = [fighter.name for fighter in message.order]
            elif message.kind == "attack":
                assert message.who == order[0], (seed, order)
                order = [*order[1:], order[0]]
            elif message.kind == "death":
                kills += message.who == order[-1] != "Thief"
                order.remove(message.who)
print(kills)
"""


def test_the_manuals_battle_ability_works_with_a_right_turn_order_and_no_forecast(tmp_path):
    component, system, test = blocks("docs/architecture.md", "python")
    scratch = Scratch(tmp_path).with_fixtures()
    # Renamed, so that this still passes for whoever follows the recipe to the letter.
    component, system, test = (
        each.replace("Riposte", "Counter").replace("riposte", "counter")
        for each in (component, system, test)
    )
    add_rule(scratch, "battle", "counter", component, system, before="    WoundSystem(),")
    (tmp_path / "tests" / "test_counter.py").write_text(test, "utf-8")
    assert "1 passed" in scratch.python("-m", "pytest", "tests")

    scratch.edit(
        "data/rules/run.toml", "critical_hit = { percent = 25 }", "counter = { damage = 1 }"
    )
    den = "mode: run\n@-1-X\n\n1 = monster: giant spider, skeleton, orc, troll"
    (tmp_path / "a.map").write_text(den)
    died_on_their_own_turn = int(scratch.python("-c", FIGHTS))
    assert died_on_their_own_turn > 30


PARRIES = """
import roguelike
game = roguelike.new_game("descent", seed=7, relics=["trial glove"])
while not (parries := [action.id for action in game.actions() if action.verb == "parry"]):
    game.act(game.actions()[0].id)
print(game.view().stats["agility"])
print(dict(game.view().previews)[parries[0]].fired[0], game.view().stats["agility"])
for action in (parries[0], "take back", parries[0]):
    game.act(action)
    print(game.view().stats["agility"])
"""


def test_the_manuals_relic_raises_agility_once_however_often_it_is_previewed_or_taken_back(
    tmp_path,
):
    scratch = Scratch(tmp_path)
    component, system, entry = (
        each.replace("Quicken", "Hurry").replace("quicken", "hurry").replace("fencer's", "trial")
        for each in (*blocks("docs/descent.md", "python"), blocks("docs/descent.md", "toml")[1])
    )
    add_rule(scratch, "relics", "hurry", component, system, before="    VigourSystem(),")
    scratch.edit("data/rules/descent.toml", "[[relics]]", f"{entry}\n[[relics]]")
    assert scratch.python("-c", PARRIES).splitlines() == ["4", "trial glove 4", "5", "4", "5"]
