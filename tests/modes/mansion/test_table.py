import re
from pathlib import Path

import pytest
from msgspec.structs import asdict

from roguelike.components.events import EventOptions
from roguelike.content.tables import read_table
from roguelike.errors import GameError
from roguelike.modes.mansion.table import STATS, EventTable, GuestTable, SetTable, mansion_rules
from roguelike.shipped import shipped
from tests.mansion_stage import Scene, kinds, tale


def test_there_are_six_characters_each_with_four_stats_of_their_own():
    characters = mansion_rules().characters
    assert all(set(each.stats) == {"speed", "stamina", "strength", "sanity"} for each in characters)
    assert len({tuple(sorted(each.stats.items())) for each in characters}) == len(characters) == 6


def test_there_are_at_least_24_events_of_every_sort_with_trials_on_every_stat():
    events = mansion_rules().events
    assert len(events) >= 24
    for sort in ("gift", "change", "shift", "trial"):
        assert any(getattr(event, sort) for event in events)
    assert len({event.trial.stat for event in events if event.trial}) == 4


@pytest.mark.parametrize(
    ("file", "shape", "right", "wrong", "told"),
    [
        ("mansion-events.toml", EventTable, '"start"\n', '"moon"\n', '"the way out", shift, to'),
        ("mansion-events.toml", EventTable, 'shift.to = "start"', "", '"the way out": it needs'),
        ("mansion-events.toml", EventTable, "{ sanity = 2 }", "{ luck = 2 }", '"a light left on"'),
        ("mansion-events.toml", EventTable, '"moths"', '"thirteen"', "this name is used twice"),
        (
            "mansion-rules.toml",
            SetTable,
            "count = [4, 4, 4, 4, 4]",
            "count = [4, 4]",
            '"hatches", hatches, count',
        ),
        ("mansion.toml", GuestTable, ", sanity = 8", "", '"agatha", stats'),
    ],
)
def test_a_mistake_in_a_table_names_its_file_and_entry(tmp_path, file, shape, right, wrong, told):
    text = shipped("data", "rules", file).read_text("utf-8")
    (tmp_path / file).write_text(text.replace(right, wrong), "utf-8")
    with pytest.raises(GameError) as error:
        read_table(tmp_path / file, shape)
    assert file in str(error.value)
    assert told in str(error.value)


@pytest.fixture
def manual():
    return (Path(__file__).parents[3] / "docs" / "haunted-mansion.md").read_text("utf-8")


def test_the_manual_gives_the_numbers_that_are_played(manual):
    def row(values):
        return "| " + " | ".join(values) + " |\n"

    rules = mansion_rules()
    for character in rules.characters:
        line = re.search(rf"\| {character.name.title()}, .*\n", manual)[0]
        assert line.endswith(row(str(character.stats[stat]) for stat in STATS))
    assert row(["Strength", *(f"+{gain}" for gain in rules.haunts[0].strength)]) in manual
    assert row(["Speed", *(f"+{gain}" for gain in rules.haunts[0].speed)]) in manual


def test_the_manual_gives_the_numbers_of_each_haunt(manual):
    for haunt in mansion_rules("tales").haunts:
        own = asdict(getattr(haunt, haunt.name)) | {
            "strength": haunt.strength,
            "speed": haunt.speed,
        }
        part = manual.partition(f"| `{haunt.name}` | Strength gained")[2].partition("\n| `")[0]
        for numbers in (value for value in own.values() if isinstance(value, tuple)):
            assert "| " + " | ".join(map(str, numbers)) + " |" in part


def test_the_manuals_event_with_a_choice_is_one_table_entry(manual, tmp_path):
    table = shipped("data", "rules", "mansion-tales.toml").read_text("utf-8")
    entry = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "events.toml").write_text(table + entry, "utf-8")
    added = read_table(tmp_path / "events.toml", EventTable).events[-1]
    scene = tale([0, 0], events={1: EventOptions(added.ways)})
    scene.walk("east")
    scene.act("choose 1", 3)
    assert scene.seats[0].inventory[0].use == "feel"


def test_the_manuals_new_event_is_one_table_entry(manual, tmp_path):
    table = shipped("data", "rules", "mansion-events.toml").read_text("utf-8")
    entry = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "events.toml").write_text(table + entry, "utf-8")
    added = read_table(tmp_path / "events.toml", EventTable).events[-1]
    scene = Scene([0, 0], events={1: added.trial})
    scene.walk("east")
    assert kinds(scene.act("roll", 0)) == ["trial", "stat", "moved", "enter"]
