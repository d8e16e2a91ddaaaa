"""The manual's examples run, and its tables and links are true."""

import re
from pathlib import Path

import pytest

from roguelike.content.tables import read_table
from roguelike.modes.descent.table import DescentRules, descent_rules
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.registry import GAME_NAMES, mode_named
from roguelike.modes.run.table import RunRules, run_rules
from roguelike.shipped import shipped
from tools import make_descent_tables

TOP = Path(__file__).parents[1]
PAGES = [
    "README.md",
    "CHANGELOG.md",
    *(f"docs/{path.name}" for path in sorted(TOP.glob("docs/*.md"))),
]


def text_of(page):
    return (TOP / page).read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def rows(page):
    lines = (line for line in text_of(page).splitlines() if line.startswith("| "))
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text_of(page)):
        assert ((TOP / page).parent / target).exists(), target


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in text_of("README.md")] == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_example_plays_a_game(page, capsys):
    (example,) = blocks(page, "python")
    exec(example, {})
    assert "You go" in capsys.readouterr().out


def test_the_recipe_for_a_monster_is_a_valid_entry(tmp_path):
    table = shipped("data", "rules", "run.toml").read_text("utf-8")
    # Renamed, so that this still passes for whoever follows the recipe to the letter.
    entry = blocks("docs/architecture.md", "toml")[0].replace("cave viper", "trial viper")
    (tmp_path / "run.toml").write_text(table + entry, "utf-8")
    assert read_table(tmp_path / "run.toml", RunRules).monsters[-1].name == "trial viper"


@pytest.mark.parametrize(("column", "mode"), list(enumerate(GAME_NAMES, 2)))
def test_the_table_of_subjects_marks_those_that_each_game_uses(column, mode):
    table = [row for row in rows("docs/architecture.md") if row[column : column + 1] == ["●"]]
    used = {type(system).__module__.split(".")[2] for system in mode_named(mode).systems}
    assert {row[0].strip("`") for row in table} == used


@pytest.mark.parametrize("page", PAGES)
def test_every_python_file_that_a_page_names_exists(page):
    files = [
        path.as_posix()
        for top in ("src", "tests", "tools", "packaging")
        for path in (TOP / top).rglob("*.py")
    ]
    named = set(re.findall(r"`([a-z_]+/[a-z_/]+\.py)`", text_of(page)))
    recipes = {name for name in named if name.endswith(("riposte.py", "quicken.py"))}
    assert [
        name for name in named - recipes if not any(f.endswith(f"/{name}") for f in files)
    ] == []


@pytest.mark.parametrize(
    ("page", "rules"), [("docs/dungeon-run.md", run_rules), ("docs/dungeon-keep.md", keep_rules)]
)
def test_the_manual_gives_the_stats_of_the_tables(page, rules):
    stated = {row[0].lower(): row[1:5] for row in rows(page)}
    for entry in rules().heroes + rules().monsters:
        assert stated[entry.name] == [str(value) for value in entry.stats.values()]


def test_the_descents_tables_are_made_from_todays_table():
    assert text_of("docs/descent-tables.md") == make_descent_tables.page(descent_rules())


def test_the_recipe_for_a_relic_is_a_valid_entry(tmp_path):
    table = shipped("data", "rules", "descent.toml").read_text("utf-8")
    entry = blocks("docs/descent.md", "toml")[0]
    (tmp_path / "a.toml").write_text(table + entry.replace("jester's", "trial"), "utf-8")
    assert read_table(tmp_path / "a.toml", DescentRules).relics[-1].name == "trial cap"


def test_the_links_to_headings_lead_to_them():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", text_of(page)):
            target = (TOP / page).parent / file if file else TOP / page
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            anchors = {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
            assert anchor in anchors, (page, file, anchor)


def test_every_rule_has_a_test_file_that_mirrors_it():
    rules, tests = TOP / "src" / "roguelike" / "systems", TOP / "tests" / "systems"
    wanted = {
        path.relative_to(rules).with_stem(f"test_{path.stem}") for path in rules.rglob("[a-z]*.py")
    }
    assert {path.relative_to(tests) for path in tests.rglob("test_*.py")} == wanted
