"""Maps that are easy to misread: each is read as meant, or its author is told what was lost."""

import esper
import pytest

import roguelike
from roguelike.components.figures import Health
from roguelike.ecs.world import the_hero
from roguelike.game import held_active
from roguelike.modes.maps import check_map, check_text, load_map
from tests.maps.reports import SAMPLES, loaded, only_problem
from tests.maps.tiled.painting import painted, with_layers

MISREAD = SAMPLES / "misread"
WEAK = "stats = { attack = 1, defence = 1, agility = 1, health = 1 }"


def said(problem):
    return f"{problem.message} {problem.suggestion}"


def told(game, *actions):
    return " ".join(message.text for action in actions for message in game.act(action))


@pytest.mark.parametrize(
    ("file", "name", "about", "contents"),
    [
        ("russian-calc-cp1251.csv", "Подвал", "Темно, и пахнет рыбой.", ("goblin", "goblin")),
        ("guillemets-in-name.map", "Таверна «Якорь»", "", None),
        ("japanese-quotes.map", "地下室", "暗い。", None),
        ("digit-in-name.map", "", "", ("r2 unit",)),
        ("toml-1-1.map", "", "", ("rat",)),
    ],
)
def test_a_sound_map_is_fine_and_keeps_its_words(file, name, about, contents):
    report = check_map(MISREAD / file)
    (detail,) = report.layout.details.values()
    assert report.problems == ()
    assert (detail.name, detail.about, detail.contents) == (name, about, contents)


def test_a_russian_title_is_not_garbled():
    assert load_map(MISREAD / "russian-calc-cp1251.csv").title == "Старый маяк"
    assert load_map(MISREAD / "russian-cp1251.map").title == "Старый маяк"


@pytest.mark.parametrize(
    ("file", "severity", "line", "column", "words"),
    [
        ("key-below-grid.csv", "warning", 2, 1, "Delete it to join them, or put # in one"),
        ("two-floors.csv", "warning", 4, 1, "Delete it to join them, or put # in one"),
        ("error-cell.csv", "error", 2, 4, "the spreadsheet had a formula error"),
        ("top-cell-becomes-title.csv", "warning", 1, 2, '"goblin" touches the rooms'),
        ("two-floors.tmx", "warning", 10, 2, '"Floor 2" covers rooms of the layer "Floor 1"'),
        ("hidden-layer.tmx", "warning", 10, 2, '"Monsters" is hidden'),
        ("legend-beside.map", "error", 1, 11, "the legend goes below"),
        ("unbeatable-monster.map", "warning", 3, 1, "no hero would hit it once in 100 tries"),
    ],
)
def test_a_doubtful_map_gets_one_message_at_the_place(file, severity, line, column, words):
    problem = only_problem(check_map(MISREAD / file))
    assert (problem.severity, problem.line, problem.column) == (severity, line, column)
    assert words in said(problem)


def test_an_empty_row_joins_the_rooms_and_a_hash_in_it_keeps_them_apart():
    rows = "start,!,B\n{}\n.,.,.\n"
    assert check_text(rows.format(",,")).layout.door_count == 2 + 3 + 2
    assert check_text(rows.format("#,,")).layout.door_count == 2 + 2


@pytest.mark.parametrize("error", ["#REF!", "#DIV/0!", "#N/A", "#¿NOMBRE?", "#ИМЯ?", "Err:509"])
def test_a_formula_error_in_any_language_is_no_comment(error):
    problem = only_problem(check_text(f"start,!,B\n.,{error},M\n"))
    assert (problem.line, problem.column, "formula error" in problem.message) == (2, 3, True)


def test_a_room_to_the_right_of_a_comment_is_not_lost_in_silence():
    problem = only_problem(check_text("start,!,B\n.,#to do,M\n"))
    assert (problem.line, problem.column, "left out" in problem.message) == (2, 10, True)


def test_a_tiled_property_for_monsters_is_told_to_be_contents():
    messages = [each.message for each in check_map(MISREAD / "monsters-property.tmx").problems]
    assert any('"monsters" is ignored, and should be "contents"' in each for each in messages)


def test_a_room_painted_over_a_wall_loses_nothing(tmp_path):
    rooms = {"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 3]}
    (tmp_path / "map").write_text(with_layers(painted({"data": [4, 4, 3]}), rooms))
    assert check_map(tmp_path / "map").problems == ()


def test_a_hint_offers_only_the_keys_that_a_monster_can_have():
    advice = only_problem(check_map(MISREAD / "poison-hint.map")).suggestion
    keys = "name, about, picture, proper_name, critical_hit, stats, weapon or boss"
    assert advice == f"Choose {keys}."


def test_an_unbeatable_monster_of_a_run_gets_a_warning_too():
    stats = "stats = { initiative = 1, strength = 1, attack = 20, agility = 30 }"
    text = f'mode: run\n@-1-X\n1 = monster: golem\n[[monsters]]\nname = "golem"\n{stats}'
    assert "no hero would hit it" in only_problem(check_text(text)).message


@pytest.mark.parametrize("line", ["[{}]", "{} = 1", "about = {{ {} = 1 }}"])
def test_a_key_of_hundreds_of_parts_is_refused_by_a_stated_limit(line):
    text = '@-!-B\n[[monsters]]\nname = "imp"\n' + line.format(".".join("a" * 900))
    problem = only_problem(check_text(text))
    assert (problem.line, "more than 16 parts" in problem.message) == (4, True)


def test_equipment_without_a_picture_gets_a_warning():
    problems = check_map(MISREAD / "no-picture.map").problems
    assert [(each.severity, each.line) for each in problems] == [("warning", 6), ("warning", 10)]
    assert all("has no picture" in each.message for each in problems)


def test_each_of_three_herrings_heals_and_is_then_gone():
    game = roguelike.new_game("keep", map=MISREAD / "no-used-up.map", seed=1)
    with held_active(game):
        esper.add_component(the_hero(), Health(1, 10))
    if "search" in [action.id for action in game.actions()]:
        game.act("search")
    for health in (3, 5, 7):
        game.act("use herring")
        assert game.view().figure.health == health
    assert not game.view().inventory


def test_a_boss_keeps_the_capitals_that_were_typed():
    game = roguelike.new_game("keep", name="Ada", map=MISREAD / "named-boss.map", seed=1)
    story = told(game, "go east", "go east")
    while not game.outcome:
        story += told(game, game.actions()[0].id)
    assert "You face Captain Morgan!" in story
    assert "captain" not in story and "the Captain" not in story
    assert "Ada slew Captain Morgan." in game.outcome.summary


@pytest.mark.parametrize(
    ("name", "count", "met", "last"),
    [
        ("the Keeper", 1, "the Keeper", "the Keeper"),
        ("Giant Rat", 2, "2 Giant Rats", "Giant Rat 2"),
        ("Unit 7", 2, "2 Unit 7s", "Unit 7 2"),
        ("cave rat", 2, "2 cave rats", "cave rat 2"),
    ],
)
def test_monsters_are_counted_and_numbered_as_typed(name, count, met, last):
    text = f'@-1-!-B\n1 = monster: {name} x{count}\n[[monsters]]\nname = "{name}"\n{WEAK}'
    game = roguelike.new_game("keep", map=loaded(text), seed=1)
    assert f"You face {met}!" in told(game, "go east")
    assert game.view().foes[-1].name == last


@pytest.mark.parametrize("name", ["Bear Pit", "The Bear Pit"])
def test_a_trap_keeps_its_capitals_and_has_one_article(name):
    text = f'@-T-!-B\nT = trap: bear pit\n[[traps]]\nname = "{name}"\ntrap = {{dice=1, damage=1}}'
    game = roguelike.new_game("keep", map=loaded(text), seed=1)
    assert "You dodge the Bear Pit" in told(game, "go east")
