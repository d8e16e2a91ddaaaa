"""What the checker says of rooms that need an item, and of a map's own events."""

import pytest

from roguelike.grid.layout import Detail
from roguelike.maps import proof
from roguelike.modes.maps import check_map, check_text, needs_of, winning_route
from tests.maps.reports import SAMPLES, loaded, only_problem

COIN = '[[items]]\nname = "coin"\n'


def keep(first, second, *ways, stays=True):
    """Two rooms before the boss key, with a coin and maybe a troll. The troll begins at line 6."""
    troll = f'[[events]]\nname = "troll"\nabout = "Hm."\nstays = {str(stays).lower()}\n'
    troll += "".join(f'[[events.ways]]\nlabel = "Go"\n{way}\n' for way in ways)
    return f"@-1-2-!-B\n1 = {first}\n2 = {second}\n{COIN}{troll if ways else ''}"


def sure(payout="", needs=""):
    return f'sure = {{ text = "So.", payout = {{ {payout} }} }}\nneeds = "{needs}"'


FIND, TAKE = sure('finds = ["coin"]'), sure('takes = ["coin"]')
ROLL = (
    'trial = { stat = "agility", threshold = 2, failed = { text = "No." }, '
    'passed = { text = "Yes.", payout = { finds = ["coin"] } } }'
)
DOOR = "empty needs coin"
ERRORS = [
    (keep("empty: coin", "empty needs cion"), "3:17", 'there is no item called "cion"'),
    (keep("empty: coin", "empty needs goblin"), "3:17", "the goblin is one of the monsters"),
    (keep("empty: coin", "empty needs coin and rope"), "3:17", "can need only one item"),
    (keep("empty: coin", "empty: needs coin"), "3:12", 'nothing called "needs coin"'),
    (keep("empty", f"{DOOR}: coin"), "3:17", "it lies behind its own door"),
    (keep("empty", DOOR), "3:17", "no room holds it and no event finds it"),
    (keep("monster: coin, troll", DOOR, TAKE, stays=False), "12:35", "no way of playing wins"),
    (keep("empty: coin, troll", "empty", sure("", "coin"), stays=False), "6:1", "no way out"),
    (keep("empty: coin, troll", "empty", sure("", "cion")), "13:1", 'no item called "cion"'),
    (keep("empty: coin, troll", "empty", sure("torch = 1")), "12:35", "Keep cannot have this"),
    (keep("empty: troll", "empty", ROLL.replace("agility", "luck")), "12:11", "no stat called"),
    (keep("empty: coin, troll", "empty", *[sure()] * 5), "10:1", "a list of 0 to 4"),
]
WARNINGS = [
    (keep("empty: coin, troll", DOOR, TAKE), "12:35", "needed at 1:5, can be taken away here"),
    (keep("empty: troll", DOOR, FIND, sure(), stays=False), "14:1", "the event happens once"),
    (keep("empty: troll", DOOR, ROLL), "12:1", "is left to a roll"),
    (keep("secret: coin", DOOR), "1:3", "the prize of a riddle"),
    (keep("empty: rope, coin", "empty needs rope"), "3:17", "can be used up"),
    (keep("empty: coin", 'empty\n"barred: No."'), "4:1", "the room needs no item"),
    (f"1-@-!-B\n1 = {DOOR}: coin\n{COIN}", "2:17", "it lies behind its own door"),
    (
        f"mode: descent\nfloor: A\n1-@->\nfloor: B\n<-2-B\n1 = empty: coin\n2 = {DOOR}\n{COIN}",
        "3:1",
        "it can be left here, and the stairs lead only down",
    ),
]


@pytest.mark.parametrize(
    ("severity", "text", "place", "cause"),
    [*(("error", *case) for case in ERRORS), *(("warning", *case) for case in WARNINGS)],
)
def test_a_mistake_gets_its_line_column_and_cause(severity, text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, f"{problem.line}:{problem.column}") == (severity, place)
    assert cause in problem.message


def test_the_salt_light_is_fine_and_its_route_turns_the_winch():
    report = check_map(SAMPLES / "maps" / "salt-light.map")
    layout = report.layout
    assert report.problems == ()
    assert (layout.floor_count, layout.room_count, layout.door_count) == (2, 9, 7)
    assert winning_route(layout)[:4] == [(1, 0), (0, 0), (1, 0), (2, 0)]
    assert needs_of(layout) == ["Low tide: needed in the Causeway, and found in the Winch House."]


@pytest.mark.parametrize(
    "text",
    [
        keep("empty: coin", 'empty "Vault" NEEDS the Coin\n"Dark."\n"barred: A slot."'),
        'start,1,2,!,B\n1 = empty: coin\n"2 = empty ""Vault"" needs coin"\n'
        'Dark.\nbarred: A slot.\n[[items]]\n"name = ""coin"""',
    ],
)
def test_a_legend_line_has_a_need_and_a_barred_line(text):
    assert loaded(text).detail((2, 0)) == Detail("Vault", None, "Dark.", "", "coin", "A slot.")


def test_a_shop_is_no_risk_while_the_coins_last_for_all_its_wares():
    wares = [sure(f'takes = ["coin"], finds = ["{name}"]', "coin") for name in ("rope", "map")]
    loaded(keep("empty: coin x2, troll", "empty needs map", *wares))
    problem = only_problem(check_text(keep("empty: coin, troll", "empty needs map", *wares)))
    assert '"coin", which is needed at 1:3, can be taken away' in problem.message


def test_an_event_may_give_the_boss_key_in_place_of_a_room():
    text = keep("empty: coin", "empty: troll", sure('finds = ["boss key"]')).replace("-!", "")
    assert loaded(text).has_boss_key


def test_a_search_that_runs_out_of_budget_still_names_the_risks(monkeypatch):
    monkeypatch.setattr(proof, "STEPS", 0)
    said = check_text(keep("empty: coin, troll", DOOR, TAKE)).describe()
    assert "can be taken away" in said
    assert "not proved that it can be won" in said


def test_more_than_a_thousand_rooms_may_not_need_an_item():
    rows = "\n|\n".join(["-".join("2" * 143)] * 7)
    report = check_text(f"@-1-!-B\n|\n{rows}\n1 = empty: coin\n2 = {DOOR}\n{COIN}")
    assert only_problem(report).message == "1,001 rooms need an item, and the most is 1,000"


def test_a_house_needs_room_for_its_events_before_any_door_that_needs_an_item():
    house = f"mode: mansion\n@-1-.-2{'-.' * 40}\n1 = empty: coin\n2 = {DOOR}\n{COIN}"
    assert "it takes 8 events, and only 1 room" in only_problem(check_text(house)).message
