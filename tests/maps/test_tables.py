"""Mistakes in a map's tables, and the ways of typing them that are none."""

import pytest

from roguelike.modes.maps import check_map, check_text
from tests.maps.reports import SAMPLES, checked, only_problem

LIGHTHOUSE = (SAMPLES / "maps" / "lighthouse.map").read_text(encoding="utf-8")
SAILOR = "stats = { attack = 4, defence = 3, agility = 2, health = 2 }"


def edited(old, new):
    assert old in LIGHTHOUSE
    return LIGHTHOUSE.replace(old, new)


def place_of(text, mark):
    """The line and column of the last occurrence of some words."""
    before = text[: text.rindex(mark)]
    return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1


def test_a_map_with_sound_tables_of_its_own_has_no_problem():
    report = check_map(SAMPLES / "maps" / "lighthouse.map")
    layout = report.layout
    assert report.problems == ()
    assert (layout.width, layout.height, layout.room_count, layout.door_count) == (4, 2, 6, 5)
    assert layout.detail((3, 0)).contents == ("the tide riddle", "cloak of mobility")


@pytest.mark.parametrize(
    ("old", "new", "mark", "cause"),
    [
        ('name = "keeper"', "name = keeper", "keeper\nabout", "not valid TOML"),
        ("health = 6 }", "health = 6", "boss = {}", "not valid TOML: unclosed inline table"),
        ("boss = {}", "boss = {}\nspeed = 3", "speed", '"keeper", speed: there is no such key'),
        ("amount = 2", "amont = 2", "amont", 'Did you mean "amount"'),
        ("health = 2", "health = 0", "health = 0", "health: must be 1 to 30"),
        ("attack = 4", "attack = 1000", "attack = 1000", "attack: must be 1 to 30"),
        ("attack = 4", "attack = 4.5", "stats = { attack = 4.5", "a whole number"),
        ("attack = 4", "atack = 4", "atack", "must be attack, defence, agility and health"),
        (SAILOR, "", '[[monsters]]\nname = "drowned', '"stats" is missing'),
        ("amount = 2", "amount = 31", "amount", "a whole number from 1 to 30"),
        ("boss = {}", "boss = 1", "boss = 1", "boss: must be true or {}"),
        ("boss = {}", "boss = false", "keeper\n\n[[", "a boss room needs a boss"),
        ("healing = { amount = 2 }", "healing = true", "healing", "must be { amount = ... }"),
        ("boss = {}", "", "keeper\n\n[[", "a boss room needs a boss"),
        ("boss = {}", "boss = {}\nshield_block = {}", "shield", "only a hero"),
        ('name = "keeper"', 'name = "Drowned Sailor"', 'name = "Drowned', "used twice"),
        ('name = "keeper"', 'name = "ship\'s biscuit"', "name = \"ship's", "used twice"),
        ('name = "keeper"', 'name = "rope"', 'name = "rope"', "own items has this name"),
        ('name = "keeper"', 'name = "goblin"', "boss = {}", "cannot be a boss"),
        ('name = "keeper"', 'name = "keeper, 2"', 'name = "keeper', "words of letters and digits"),
        ('name = "drowned sailor"', 'name = "dragon"', '[[monsters]]\nname = "dragon', "has none"),
        ('"The tide"', '["The tide", "The sea"]', "answer", "answer: must be one text"),
        ('"The tide"', '"The tide"\nanswer = "The sea"', "\nwrong", "has this key twice"),
        ('"A gull"', '"the Tide"', "[[riddles]]", "only one can be right"),
        ('"A gull", ', "", "wrong", "a list of 3"),
        ('"A gull"', f'"{"o" * 41}"', '"ooo', "1 to 40 characters"),
        ('name = "the tide riddle"', "", "[[riddles]]", '"name" is missing'),
        ('".iYiiYi."', '".iYiiYi"', '".iYiiYi"', "7 pixels wide, and the others 8"),
        ('"..iiii.."', '"..iiii..."', '"..iiii..."', "9 pixels wide, and the others 8"),
        ('".iYiiYi."', '".iYiiQi."', '".iYiiQi."', '"Q" is no colour'),
        (
            'picture = "lamp wraith"',
            'picture = "lamp wrath"',
            'picture = "lamp wrath"',
            "lamp wraith",
        ),
        ("[[items]]", "[[item]]", "[[item]]", 'Did you mean "items"'),
        ("[[items]]", "[[marks]]", "[[marks]]", "Dungeon Keep has no such table"),
        ("[[items]]", "[items]", "[items]", "two brackets"),
        (
            '[[monsters]]\nname = "d',
            '[monsters]\nname = "d',
            '[monsters]\nname = "d',
            "two brackets",
        ),
        ('[[monsters]]\nname = "k', '[monsters]\nname = "k', "[monsters]\n", "two brackets"),
        ("[[items]]", "3 = trap\n[[items]]", "trap\n[[", "the legend go above it"),
        ("Still looking", "Still \\u001b[2J", 'about = "Still', "control character"),
        ("Still looking", "Still \u202e", 'about = "Still', "control character"),
        ("Still looking", "o" * 300, 'about = "ooo', "the most is 300"),
        ("Still looking", "o" * 5000, 'about = "ooo', "longer than 5000"),
        ("used_up = {}", 'key = { opens = "boss" }', "key = { opens", "only the small key"),
        ("used_up = {}", 'found_in = "map"', "found_in", "holds the item of that name"),
        ("attack = 4, defence = 3", "attack = 1, defence = 25", "defence = 25", "hardly ever"),
    ],
)
def test_one_mistake_gets_one_error_with_its_line_column_and_cause(old, new, mark, cause):
    text = edited(old, new)
    problem = only_problem(check_text(text))
    assert problem.severity == "error"
    assert cause in f"{problem.message} {problem.suggestion}"
    assert (problem.line, problem.column) == place_of(text, mark)
    assert problem.describe("map").replace("\n", "").isprintable()


def test_mistakes_in_several_entries_are_all_listed():
    text = edited("health = 2", "health = 0").replace("amount = 2", "amount = 0")
    places = [(each.line, each.column) for each in check_text(text).problems]
    assert places == [place_of(text, "health = 0"), place_of(text, "amount = 0")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"keeper"', "“keeper”"),
        ('name = "keeper"', 'Name\u00a0= "the keeper"'),
        ('"ship\'s biscuit"', '"ship’s biscuit"'),
        ("defence = 3", "Defense = 3"),
        ("used_up", "Used-Up"),
        ('"Still looking for the harbour."', '"""\n  Still looking\n  for the harbour."""'),
        (SAILOR, "[monsters.stats]\nattack = 4\ndefence = 3\nagility = 2\nhealth = 2"),
        ("the tide riddle, cloak", "tide riddle and cloak"),
        ("\n", "\n    "),
        ('".U.UU.U.",\n]', '".U.UU.U.",\n]\n```'),
    ],
)
def test_a_table_as_people_type_it_gives_the_same_map(old, new):
    clean, typed = check_text(LIGHTHOUSE).layout, check_text(edited(old, new))
    assert typed.problems == ()
    assert (typed.layout.tables, typed.layout.details) == (clean.tables, clean.details)


def test_a_mistake_is_found_under_dotted_keys_and_nested_headings():
    text = "mode: mansion\n" + "-".join("@" + "." * 12) + "\n"
    way = '[[events.ways]]\nlabel = "Go"\nsure.text = "Gone."\n'
    event = '[[events]]\nname = "{}"\nabout = "A door. # [[events]]"\n' + way * 2
    text += event.format("first") + event.format("second") + 'sure.shift.to = "mars"\n'
    errors = [each for each in check_text(text).problems if each.severity == "error"]
    assert [(each.line, each.column) for each in errors] == [place_of(text, 'to = "mars"')]


def test_tables_past_their_limits_are_refused_at_the_first_entry_too_many():
    names = [f"{a}{b}" for a in "xyz" for b in "abcdefg"]
    traps = [f'[[traps]]\nname = "{name}"\ntrap = {{ dice = 1, damage = 1 }}\n' for name in names]
    assert checked("@-T-!-B\n" + "".join(traps[:20])).problems == ()
    problem = only_problem(checked("@-T-!-B\n" + "".join(traps)))
    assert (problem.line, problem.column) == (2 + 3 * 20, 1)
    assert "at most 20 traps" in problem.message
    assert "the most is 200000" in only_problem(checked("@-!-B\n" + traps[0] * 5000)).message


@pytest.mark.parametrize(("health", "fits"), [(9, True), (10, False)])
def test_a_rooms_fight_may_have_a_thousand_states_and_no_more(health, fits):
    stats = "stats = {{ attack = 4, defence = 3, agility = 2, health = {} }}"
    tables = [
        f'[[monsters]]\nname = "{name}"\n{stats.format(each)}\n'
        for name, each in (("ant", 9), ("bat", 9), ("cat", health))
    ]
    report = checked("@-1-!-B\n1 = monster: ant, bat, cat\n" + "".join(tables))
    assert [("1100" in each.message, each.column) for each in report.problems] == (
        [] if fits else [(True, 24)]
    )


@pytest.mark.parametrize(
    ("entry", "picture"), [("the Blob", "the Blob"), ("the Blob", "blob"), ("blob", "a blob")]
)
def test_an_entry_shows_the_picture_of_its_name_whichever_has_an_article(entry, picture):
    tables = f'[[items]]\nname = "{entry}"\n[[pictures]]\nname = "{picture}"\nrows = ["GG"]'
    assert check_text(f"@-1-!-B\n1 = empty: blob\n{tables}").problems == ()


@pytest.mark.parametrize(
    ("old", "new", "mark", "cause"),
    [
        ("drowned sailor x2, ", "", '[[monsters]]\nname = "drowned', "nobody will meet it"),
        (", ship's biscuit\n", "\n", "[[items]]", "nobody will meet it"),
        ('picture = "lamp wraith"', "", "[[pictures]]", "no entry shows this picture"),
    ],
)
def test_what_no_player_would_see_gets_a_warning(old, new, mark, cause):
    text = edited(old, new)
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line) == ("warning", place_of(text, mark)[0])
    assert cause in problem.message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 = trap: spike trap, dart trap", "only one of the traps"),
        ("1 = empty: chasm", "only in an obstacle room"),
        ("1 = boss: goblin", "a boss room needs a boss"),
    ],
)
def test_a_room_holds_one_hazard_of_its_own_kind(line, cause):
    assert cause in only_problem(checked(f"B-@-!-1\n{line}")).message


@pytest.mark.parametrize("more", ["", "used_up = {}\nunique = {}", "used_up = {}\nbypass = {}"])
def test_a_small_key_that_works_otherwise_than_the_proof_assumes_is_refused(more):
    key = '[[items]]\nname = "small key"\nfound_in = "small key"\nkey = { opens = "locked" }\n'
    text = f"@-K-K-L-L-!-B\n{key}"
    assert checked(text + "used_up = {}").problems == ()
    assert "must work as ours does" in only_problem(checked(text + more)).message


def test_true_stands_for_an_empty_table():
    assert checked(edited("boss = {}", "boss = true")).layout.tables == (
        checked(LIGHTHOUSE).layout.tables
    )


@pytest.mark.parametrize(
    ("name", "switch", "called"),
    [
        ("Keeper", "true", "Keeper"),
        ("keeper", "true", "Keeper"),
        ("the keeper", "true", "the Keeper"),
        ("Keeper", "false", None),
    ],
)
def test_proper_name_may_be_true_or_false(name, switch, called):
    text = edited('name = "keeper"', f'proper_name = {switch}\nname = "{name}"')
    monsters = {each["name"]: each for each in checked(text).layout.tables["monsters"]}
    assert monsters["keeper"].get("proper_name") == called
