"""The Descent on a map that an author has drawn."""

import json
import random
import re
import shutil
from typing import get_args

import pytest

import roguelike
from roguelike.components.relics import Moment, RelicPart
from roguelike.components.tags import TAGS
from roguelike.components.traits import Trait
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.table import descent_rules
from roguelike.modes.maps import check_map
from roguelike.simulation.series import play_out
from roguelike.storage.home import maps_folder
from roguelike.storage.store import Store
from roguelike.ui.session import choices
from roguelike.ui.session.playing import Session
from roguelike.ui.session.standing import standing_lines
from roguelike.ui.session.watching import Watching
from tests.maps.reports import SAMPLES, checked, facts, loaded, only_problem
from tests.maps.tiled.painting import painted, properties
from tests.program import run
from tools.make_map_pictures import GUIDE, commands

GULL_ROCK, SUNKEN_BELL = (SAMPLES / "maps" / f"{name}.map" for name in ("gull-rock", "sunken-bell"))
RULES = descent_rules()
BOTS = ("careful", "greedy", "rushing", "reckless", "timid")
GNAT = """
[[monsters]]
name = "gnat"
health = 1
stats = { initiative = 1 }
blow_dice = { dice = 0 }
"""
"""It does no harm, and any strike kills it."""


def game_on(text, seed=1, **options):
    layout = checked(f"mode: descent\n{text}").playable()
    return roguelike.new_game("descent", seed=seed, map=layout, **options)


def ids(game):
    return [action.id for action in game.actions()]


def walk(game, *steps):
    """Takes these actions, and after each fights out any battle. Returns all that was said."""
    said = []
    for step in steps:
        said += game.act(step)
        while game.view(previews=False).battle:
            said += game.act(ids(game)[0])
    return " ".join(message.text for message in said)


def test_gull_rock_is_a_descent_of_2_floors_8_rooms_and_6_doors():
    (record,) = json.loads(run(["check", "--json", GULL_ROCK]).out)
    assert (record["mode"], record["problems"]) == ("descent", [])
    assert (record["floors"], sum(record["rooms"].values()), record["doors"]) == (2, 8, 6)


def test_the_manuals_example_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [(words, shown)] = commands(GUIDE.with_name("descent-maps.md"), tmp_path)
    assert run(words).out == shown


def test_the_manual_lists_every_rule_and_moment_that_an_entry_can_have():
    page = GUIDE.with_name("descent-maps.md").read_text(encoding="utf-8")
    keys = [
        tag.replace(" ", "_") for kind, tag in TAGS.items() if issubclass(kind, Trait | RelicPart)
    ]
    words = [*keys, *get_args(Moment)]
    assert len(words) > 70
    assert [word for word in words if not re.search(f"`{word}(`| =)", page)] == []


def test_gull_rock_plays_with_its_own_monsters_relic_and_boss():
    game = roguelike.new_game("descent", seed=1, map=GULL_ROCK)
    floor = game.view().floor
    assert (floor.name, floor.number, floor.count, floor.boss) == (
        "The Ledges",
        1,
        2,
        "mother gull",
    )
    assert floor.signs[1, 0].words == "2 gulls (16 health, 4 blows), with 6 treasure"
    assert play_out(game, make_bot("descent", "greedy")).ending == "slain"
    assert "gull's feather" in [relic.name for relic in game.view().outfit.relics]
    assert game.outcome.summary[0] == "Knight slew the mother gull."


def test_a_spreadsheet_and_a_tiled_map_give_the_same_descent(tmp_path):
    drawn = loaded(f"mode: descent\n@-M-B\nB = boss: gnat\n{GNAT}")
    sheet = loaded(f"mode: descent,,\nstart,M,B\nB = boss: gnat,,\n{GNAT}")
    boss = {"id": 2, "class": "boss", "properties": properties(contents="gnat")}
    tiles = {"tiles": [{"id": 0, "class": "start"}, {"id": 1, "class": "monster"}, boss]}
    said = properties(mode="descent", tables=GNAT)
    (file := tmp_path / "map.tmj").write_text(painted(tileset=tiles, properties=said))
    for layout in (sheet, check_map(file).playable()):
        assert (facts(layout), layout.tables) == (facts(drawn), drawn.tables)


def test_a_stair_goes_down_for_good_heals_and_gives_a_new_torch():
    game = game_on(
        f"floor: Up\n@-1->\nfloor: Down\n<-B\n1 = empty: fall\n< = monster: gnat{GNAT}{FALL}"
    )
    full = game.view().figure.health
    walk(game, "go east", "go east")
    assert (game.view().floor.torch, game.view().figure.health) == (8 - 2, full - 20)
    assert ids(game) == ["descend", "go west", "rest"]
    game.act("descend")
    assert "flee" not in ids(game)
    walk(game, ids(game)[0])
    assert (game.view().floor.name, game.view().floor.torch) == ("Down", 8)
    assert (game.view().figure.health, ids(game)) == (full - 20 + 12, ["go east", "rest"])


FALL = """
[[events]]
name = "fall"
about = "The floor gives way."
payout = { health = -20 }
"""


def test_each_stair_leads_to_its_own_landing():
    text = "floor: Up\n>-@->\nfloor: Down\n<-B-<"
    for door, landing in (("go west", (0, 2)), ("go east", (2, 2))):
        walk(game := game_on(text), door, "descend")
        assert game.view().position == landing


def test_the_boss_needs_a_key_only_if_the_map_has_one():
    assert ids(game_on("@-B")) == ["go east"]
    game = game_on("!-@-B")
    assert ids(game) == ["go west"]
    assert "The boss key opens the door." in walk(game, "go west", "go east", "go east")


def test_only_the_boss_room_ends_the_game_whoever_is_in_it():
    text = (
        f"@-1-B\n1 = monster: king\nB = boss: gnat{GNAT}{GNAT.replace('gnat', 'king')}boss = true"
    )
    game = game_on(text)
    walk(game, "go east")
    assert game.outcome is None
    game.act("go east")
    assert "flee" not in ids(game)
    walk(game, ids(game)[0])
    assert (game.outcome.ending, game.outcome.treasure) == ("slain", 0)


def test_a_boss_room_with_no_list_holds_the_maps_own_boss_or_else_one_for_its_depth():
    assert game_on(f"@-B{GNAT}boss = true").view().floor.boss == "gnat"
    ours = {guards[0] for floor in RULES.floors if floor.depth == 1 for guards in floor.end.danger}
    assert {game_on("@-B", seed).view().floor.boss for seed in range(30)} == ours


def test_rooms_without_a_list_are_stocked_by_the_seed_for_their_depth():
    floors = "floor:\n@->\n" + "floor:\nT-M-<->\n" * 8 + "floor:\nT-M-<-B"
    game, met = game_on(floors), []
    for number in range(2, 11):
        walk(game, "go east", "descend")
        depth, signs = min(number, 3), game.view().floor.signs
        table = [rooms for floor in RULES.floors if floor.depth == depth for rooms in floor.rooms]
        for x, kind in enumerate(("trap", "monster")):
            met.append(tuple(each.name for each in signs[x, 2 * number - 2].monsters))
            assert any(met[-1] in rooms.danger for rooms in table if rooms.kind == kind)
    assert len(set(met)) > 8


def test_a_list_is_all_that_its_room_holds():
    signs = game_on("@-1-2-B\n1 = empty: nothing\n2 = empty: pedlar, reliquary").view().floor.signs
    assert (signs[1, 0].words, signs[2, 0].words) == ("", "a pedlar, with a reliquary")


@pytest.mark.parametrize(
    ("drawing", "torch"),
    [
        ("@-B", 8),
        # The way through, and three to spare.
        ("@" + "-." * 20 + "-B", 20 + 3),
        # No room on the way, and half of the 40 others and the boss's.
        ("B-@" + "-." * 40, 20),
    ],
)
def test_the_torch_lasts_for_the_way_through_and_half_of_the_other_rooms(drawing, torch):
    assert game_on(drawing).view().floor.torch == torch


def test_what_the_boss_gains_in_the_dark_of_an_upper_floor_stays():
    boss = GNAT.replace("health = 1", "health = 50")
    legend = f"1 = empty: nothing\nB = boss: gnat{boss}"
    game = game_on(f"floor:\n{'1-' * 9}@->\nfloor:\n<-B\n{legend}")
    walk(game, *["go west"] * 9, *["go east"] * 10, "descend")
    game.act("go east")
    # Ten new rooms by a torch of eight, at a tenth of its health each.
    assert game.view().foes[0].health == 50 + 2 * 5


def test_a_named_relic_is_offered_even_if_locked_and_no_reliquary_holds_it():
    text = "1-@-2-B\n1 = empty: reliquary\n2 = empty: mjolnir\n" + "".join(
        f'[[relics]]\nname = "{name}"\nrelic = {{ worth = 1 }}\nkeep_die = true\n' for name in "abc"
    )
    game = game_on(text, banked=0)
    walk(game, "go west")
    assert sorted(ids(game)[:3]) == ["take a", "take b", "take c"]
    walk(game, "go east", "go east", "take mjolnir")
    assert [relic.name for relic in game.view().outfit.relics] == ["mjolnir"]


def test_needs_events_marks_and_an_authors_words_all_work_in_a_descent():
    game = roguelike.new_game("descent", seed=1, map=SUNKEN_BELL)
    assert (game.view().floor.mood, game.view().goal) == (
        "moonlit",
        "Go down 1 floor and slay Old Marrow.",
    )
    assert "Something pale turns in the pool." in walk(game, "go east", "take pearl")
    assert "go east" not in ids(game)
    walk(game, "go west", "go west", "choose 1", "choose 2", "take clapper", "go east", "go south")
    assert ids(game)[0] == "forge tide"
    assert [each.name for each in game.view().inventory if each.heals] == ["eel broth"]
    assert play_out(game, make_bot("descent")).ending == "slain"
    assert game.outcome.summary[0] == "Knight slew Old Marrow."
    assert game.outcome.epilogue == "The water is quiet, {name}."


def test_a_battle_that_nobody_can_win_is_lost_after_40_rounds():
    game = game_on(f"@-B\nB = boss: gnat{GNAT}plated = {{ less = 30 }}")
    game.act("go east")
    said = [each for _ in range(39) for each in game.act("end round")]
    assert said[-1].text == "You are tiring. Win within 1 round, or you will fall."
    assert game.view().previews["end round"].health == 0
    game.act("end round")
    assert (game.outcome.ending, game.outcome.killer) == ("defeated", "exhaustion")


def test_a_hero_who_falls_with_the_boss_has_lost_and_the_game_can_be_restored():
    game = game_on(f"@-1-B\n1 = empty: fall\nB = boss: gnat{GNAT}thorns = {{ damage = 30 }}{FALL}")
    walk(game, "go east", "go east")
    assert roguelike.restore(game.snapshot()).outcome.ending == "defeated"


def test_a_forge_offers_nothing_to_a_hero_whose_dice_are_all_a_relics():
    relic = '[[relics]]\nname = "bone"\nrelic = { worth = 1 }\n'
    relic += 'odd_die = { sides = [1, 1, 1, 1, 1, 2], colour = "white" }'
    others = ["loaded die", "giant's die", "gambler's die"]
    game = game_on(f"@-1-B\n1 = empty: forge\n{relic}", relics=["bone", *others])
    walk(game, "go east")
    assert ids(game) == ["go east", "go west"]


# What `check` refuses


RELIC = '[[relics]]\nname = "cog"\nrelic = { worth = 1 }\n'
MARK = '[[marks]]\nname = "cog"\nmark = { faces = [1], worth = 1 }\n'
ONES = "sides = [1, 1, 1, 1, 1, 1]"
KEEPS_OWN = (
    '[[monsters]]\nname = "gnat"\nstats = { attack = 1, defence = 1, agility = 1, health = 1 }'
)


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("@-M", 2, 1, "no boss"),
        ("B-@-B", 2, 1, "one boss room, and there is another at 2:5"),
        ("floor:\nB-@->\nfloor:\n<", 3, 1, "must be on the last floor"),
        ("S-@-B", 2, 1, "The Descent has no secret rooms"),
        ("@-B\nB = boss: spike trap", 2, 3, 'the boss "spike trap" is a hazard'),
        (f'@-B{GNAT}boss = true\nsecond_form = {{ entry = "gilded moth" }}', 2, 3, "is fleeting"),
        ("@-B\nB = boss: troll, mace", 3, 18, "a boss room holds no relics"),
        ("1-@-1-B\n1 = empty: mace", 2, 5, "a second room holds the mace"),
        ("@-1-B\n1 = empty: mace, conch, prism, needle", 3, 32, "at most 3 relics"),
        ("@-1-B\n1 = empty needs coins", 3, 17, "not an item that is carried"),
        (f'@-B{GNAT}second_form = {{ entry = "trol" }}', 8, 17, 'no monster called "trol"'),
        (f"@-B{GNAT}gathering = {{ most = 17 }}", 7, 1, "17 blows in a round, and the most is 16"),
        (f"@-B{GNAT}critical_hit = {{ percent = 5 }}", 8, 1, "it belongs to Dungeon Keep"),
        (f"@-B\n{KEEPS_OWN}", 3, 1, "no such form of entry: it belongs to Dungeon Keep"),
        ('@-B\n[[traps]]\nname = "pit"', 3, 1, "no such table: it belongs to Dungeon Keep"),
        (
            f'@-B\n{RELIC}when = {{ moment = "place" }}\nnew_die = {{ face = 6 }}',
            3,
            1,
            "once = true",
        ),
        (f"@-B\n{RELIC}burn = {{ damage = 1 }}", 6, 1, "nothing sets this effect off"),
        (f"@-B\n{RELIC.replace('cog', 'shield')}", 4, 1, "uses this word for a power"),
        (f"@-B\n{RELIC}odd_die = {{ {ONES} }}", 6, 1, "must be red, blue, green or white"),
        (f"@-B\n{RELIC}odd_die = {{ {ONES}, extra = true }}", 6, 1, "black, gold or purple"),
        (f"@-B\n{MARK}vigour = {{ health = 1 }}", 6, 1, "only a relic can have this"),
    ],
)
def test_a_mistake_gets_its_line_column_and_cause(text, line, column, cause):
    report = checked(f"mode: descent\n{text}")
    problem = only_problem(report)
    assert (report.ok, problem.line, problem.column) == (False, line, column)
    assert cause in problem.message


@pytest.mark.parametrize("drawing", ["@-!-B", "mode: run\n@-X"])
@pytest.mark.parametrize(
    ("tables", "line", "what"), [(RELIC, 1, "table"), (GNAT.strip(), 3, "key")]
)
def test_a_descent_table_or_key_in_another_games_map_says_so(drawing, tables, line, what):
    problem = checked(f"{drawing}\n{tables}").problems[0]
    assert (problem.line, problem.column) == (len(drawing.splitlines()) + line, 1)
    assert f"no such {what}: it belongs to The Descent" in problem.message
    assert '"mode: descent"' in problem.suggestion


def test_a_boss_that_no_die_hurts_gets_a_warning():
    report = checked(f"mode: descent\n@-B{GNAT}boss = true\nplated = {{ less = 6 }}")
    assert (report.ok, "no strike with a 1 to 6" in only_problem(report).message) == (True, True)


# Records, saves and menus


def test_a_game_on_a_map_outlives_its_file_and_banks_ranks_and_opens_nothing(tmp_path):
    file = shutil.copy(GULL_ROCK, tmp_path / "own.map")
    request = Request.of("descent", map=file, name="Ada", hero="knight", seed=1)
    with Store.open() as store:
        session = Session.start(store, request)
        file.unlink()
        bot = make_bot("descent")
        while session.outcome is None:
            session.act(bot.choose(session.view(), session.actions()))
            if not session.view().battle:
                seen, session = session.view(), Session.resume(store, session.id)
                assert session.view() == seen
        (game,) = store.finished_games()
        assert (game.won, game.ranked, session.view().treasure > 0) == (True, False, True)
        assert store.character("Ada").treasure == 0
        assert standing_lines(session)[0] == "A game on a map is not ranked, and banks nothing."
        with pytest.raises(roguelike.GameError, match="Difficulty 1 is not open"):
            Session.start(store, Request.of("descent", name="Ada", difficulty=1))
        assert Session.start(store, session.again(same_seed=False)).view().title == "Gull Rock"
        assert Watching(store.replay(game.id)).view().floor.name == "The Ledges"


def test_in_text_mode_a_short_form_strikes_a_monster_with_a_proper_name(tmp_path):
    (file := tmp_path / "own.map").write_text(
        f"mode: descent\n@-B{GNAT.replace('gnat', 'Old Gnat')}boss = true"
    )
    play = "play descent --text --name Ada --hero thief --seed 1 --map"
    said = run([*play.split(), file], "e", *(f"s old {face}" for face in range(1, 8))).out
    assert "Ada slew Old Gnat." in said


def test_the_picker_of_the_descent_lists_its_maps():
    maps_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(GULL_ROCK, maps_folder())
    with Store.open() as store:
        listed = {each.label: each.about for each in choices.maps(store, "descent")}
        assert listed["Gull Rock"] == "The Descent, 8 rooms on 2 floors."
        assert listed["Mother Tallow"].startswith("An adventure for The Descent, 45 rooms")
        assert "Gull Rock" not in [each.label for each in choices.maps(store, "keep")]


# Bots


def random_map(dice):
    """Up to three corridors of rooms, locks, keys and barred rooms. `check` refuses many."""
    lines, count = ["mode: descent"], dice.randint(1, 3)
    for number in range(count):
        cells = dice.choices(".1KKL223344556", k=8)
        ends = ["<" if number else "@", ">" if number < count - 1 else "B"]
        for place, symbol in zip(dice.sample(range(8), 2), ends, strict=True):
            cells[place] = symbol
        lines += ["floor:", "-".join(cells)]
    return "\n".join(lines) + LEGEND + GNAT


LEGEND = """
. = empty: nothing
1 = monster: gnat
2 = empty needs tide: nothing
3 = empty needs ring: nothing
4 = empty: ring
5 = empty: winch
6 = empty: pedlar, forge, coin bag
B = boss: gnat
[[items]]
name = "tide"
hidden = true
[[items]]
name = "ring"
[[events]]
name = "winch"
about = "It lacks a ring."
stays = true
[[events.ways]]
label = "Turn it"
needs = "ring"
sure = { text = "Ebb.", payout = { finds = ["tide"] } }
"""


def test_every_bot_finishes_on_random_maps_and_wins_where_nothing_can_be_missed():
    dice, played = random.Random(1), 0
    while played < 10:
        report = checked(random_map(dice))
        if report.ok:
            game = roguelike.new_game("descent", seed=played, map=report.layout)
            ending = play_out(game, make_bot("descent", BOTS[played % len(BOTS)])).ending
            may_be_lost = re.search("unwinnable|can be missed", report.describe())
            assert ending == "slain" or (ending == "stuck" and may_be_lost), report.describe()
            played += 1


@pytest.mark.parametrize("style", BOTS[:3])
def test_a_bot_fetches_a_key_from_the_far_end_of_a_vast_floor(style):
    rooms = f"!{'-1' * 30}-@{'-1' * 30}->"
    game = game_on(f"floor:\n{rooms}\nfloor:\n<-B\n1 = empty: nothing\nB = boss: gnat{GNAT}")
    assert len(game.view().floor.signs) == 15 + 15 + 2
    assert play_out(game, make_bot("descent", style)).ending == "slain"


def test_a_sign_calls_a_person_by_name():
    text = """@-1-B

1 = empty: Old Meg

[[events]]
name = "Old Meg"
about = "She nods."
payout.health = 1
"""
    assert game_on(text).view().floor.signs[1, 0].words == "Old Meg (an event)"
