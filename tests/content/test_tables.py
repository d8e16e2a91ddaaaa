import pytest

import roguelike
from roguelike.content.items import Riddles
from roguelike.content.tables import read_table
from roguelike.modes.keep.table import KeepRules
from roguelike.modes.run.table import RunRules
from roguelike.shipped import shipped

SHAPES = {"run.toml": RunRules, "keep.toml": KeepRules, "riddles.toml": Riddles}


def edited(folder, file, old, new):
    text = shipped("data", "rules", file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), "utf-8")
    return folder / file


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "run.toml",
            "frequency = 20",
            "frequency = 120",
            'monsters "giant spider", frequency: .*100',
        ),
        (
            "run.toml",
            "frequency = 20",
            'frequency = "x"',
            'monsters "giant spider", frequency: must be a whole number',
        ),
        ("run.toml", "treasure = { points = 2 }", "", '"coins": "treasure" is missing'),
        ("run.toml", "shield_block", "sheild_block", 'heroes "knight", .*mean "shield_block"'),
        ("run.toml", "escape = 80", "escap = 80", 'heroes "wizard", bright_light, .*mean "escape"'),
        ("run.toml", "attack = 9", "attack = 0", 'heroes "wizard", attack: must be 1 to 30'),
        ("run.toml", "attack = 9", "atack = 9", 'heroes "wizard", atack: the stats must be'),
        ("run.toml", '"troll"', '"orc"', 'monsters "orc": this name is used twice'),
        ("run.toml", '"troll"', '"Troll 2"', 'monsters "Troll 2", name: .*lower-case'),
        ("run.toml", '"troll"', '"troll', r"not valid TOML.*line \d+"),
        (
            "keep.toml",
            '["goblin"',
            '["gobiln"',
            'no roaming monster called "gobiln".*mean "goblin"',
        ),
        ("keep.toml", "boss = {}", "", "one of them must have `boss"),
        ("keep.toml", 'opens = "boss"', 'opens = "tin"', 'items "boss key", key, opens: '),
        ("riddles.toml", '"A sentry"', '"A candle"', "riddles number 1: its four answers"),
    ],
)
def test_a_mistake_in_a_table_names_its_file_and_entry(tmp_path, file, old, new, message):
    with pytest.raises(roguelike.GameError, match=f"{file}: .*{message}"):
        read_table(edited(tmp_path, file, old, new), SHAPES[file])


def test_a_table_that_is_missing_or_not_text_names_its_file(tmp_path):
    path = tmp_path / "run.toml"
    with pytest.raises(roguelike.GameError, match=r"run\.toml: cannot be read"):
        read_table(path, RunRules)
    path.write_bytes("sizes = {}".encode("utf-16"))
    with pytest.raises(roguelike.GameError, match=r"run\.toml: is not UTF-8"):
        read_table(path, RunRules)


def test_a_new_monster_is_one_table_entry_and_no_code(tmp_path, monkeypatch):
    entry = """[[monsters]]
name = "mimic"
stats = { initiative = 30, strength = 2, attack = 30, agility = 1 }
critical_hit = { percent = 100 }
frequency = 100

[[monsters]]"""
    rules = read_table(edited(tmp_path, "run.toml", "[[monsters]]", entry), RunRules)
    monkeypatch.setattr("roguelike.modes.run.table.run_rules", lambda: rules)
    game = roguelike.new_game("run", hero="thief", seed=1)
    wounds = [message.amount for message in game.act("go east") if message.kind == "wound"]
    assert "mimic" in game.view().monsters
    assert wounds[0] == 2


def test_a_monster_cannot_have_an_ability_that_is_for_heroes(tmp_path):
    table = shipped("data", "rules", "run.toml").read_text("utf-8")
    (tmp_path / "run.toml").write_text(table.replace('"orc"', '"orc"\nshield_block = {}'), "utf-8")
    with pytest.raises(roguelike.GameError, match='monsters "orc", shield_block: only a hero'):
        read_table(tmp_path / "run.toml", RunRules)


def test_two_items_cannot_share_a_key(tmp_path):
    table = shipped("data", "rules", "keep.toml").read_text("utf-8")
    (tmp_path / "keep.toml").write_text(table.replace("slot = 2", "slot = 1"), "utf-8")
    with pytest.raises(roguelike.GameError, match="the same `hotkey`"):
        read_table(tmp_path / "keep.toml", KeepRules)
