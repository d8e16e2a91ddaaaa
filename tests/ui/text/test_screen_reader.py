import random
import re

import pytest

from roguelike import new_game
from roguelike.storage.store import Store
from roguelike.ui.text.screen_reader_prompt import numbered
from tests.ui.text.talk import INTO_THE_KITCHEN, KEEP, MANSION, RUN, replies

GAMES = {
    "run": {"name": "Ada", "hero": "knight", "size": "small", "corner": "top-left"},
    "keep": {"hero": "paladin"},
    "mansion": {"players": 3},
}
WAYS = {1: "north", 2: "south", 3: "east", 4: "west"}
DOCUMENTED = {
    "run": {5: "attack", 6: "flee", 7: "stay", 10: "leave"},
    "keep": {5: "attack", 6: "flee", 7: "search", 8: "rest", 9: "traverse", 21: "use health drink"},
    "mansion": {5: "roll", 6: "end"},
}


def heard(command, *lines, **given):
    """The replies as lists of lines, without the tips."""
    said = replies(f"{command} --screen-reader", *lines, **given)
    return [[line for line in each.split("\n") if not line.startswith("Tip:")] for each in said]


def random_turns(mode, seed, most):
    """Each turn of a random game: its options by number, and the number taken."""
    game, dice = new_game(mode, seed=seed, **GAMES[mode]), random.Random(seed)
    for _ in range(most):
        if game.outcome:
            return
        options = numbered(game.view(), game.actions())
        assert {*options.values()} == {each for each in game.actions() if each.verb != "show"}
        number = dice.choice([*options, *[5] * 4 * (5 in options)])
        yield options, number
        game.act(options[number].id)


@pytest.mark.parametrize("mode", GAMES)
def test_every_option_has_a_number_that_keeps_its_meaning(mode):
    others = {}
    for seed in range(3):
        for options, _ in random_turns(mode, seed, most=200):
            for number, action in options.items():
                if number in WAYS:
                    assert action.id in (f"go {WAYS[number]}", f"avoid {WAYS[number]}")
                elif number in DOCUMENTED[mode]:
                    assert action.id.startswith(DOCUMENTED[mode][number])
                else:
                    meaning = action.verb if action.verb == "attack" else action.id
                    assert others.setdefault(number, meaning) == meaning


@pytest.mark.parametrize("mode", GAMES)
def test_a_game_can_be_played_by_ear_with_no_dice_and_no_blank_lines(mode):
    turns = list(random_turns(mode, seed=3, most=120))
    flags = " ".join(f"--{name} {value}" for name, value in GAMES[mode].items())
    said = heard(f"play {mode} --seed 3 {flags}", *(number for _, number in turns))
    announced = set()
    for (_, number), lines in zip(turns, said, strict=False):
        text = "\n".join(lines)
        announced |= {int(each) for each in re.findall(r"\b(\d+)(?:\. | [nsew])", text)}
        assert number in announced or number > 50
        assert all(lines)
        assert not re.search(r"\d against \d|rolled \d|\d \+ \d|not an option", text)


def test_repeating_1_never_leaves_the_dungeon(tmp_path):
    (file := tmp_path / "a.map").write_text("mode: run\n\nX\n|\n@")
    command = "play run --name Ada --hero knight --seed 1"
    said = heard(command, 1, 1, 1, map=file)
    assert said[1][-3:] == [
        "Health 9 of 9, treasure 0.",
        "7. Stay and explore.",
        "10. Leave the dungeon.",
    ]
    assert said[2] == said[3] == ["There is no door to the north."]


def test_a_round_of_a_fight_says_only_what_changed():
    said = heard(RUN, 4, 5, 5, 5)
    assert said[2] == [
        "You hit the orc: 2 health left.",
        "The orc misses you.",
        "The skeleton misses you.",
    ]
    assert said[4][0] == "You kill the orc with a critical hit."
    assert "5. Attack the skeleton, 91%." in said[4]


def test_enter_says_the_room_and_every_option_again():
    assert heard(KEEP, 7, "")[2] == [
        "The Gatehouse.",
        "Health 9 of 9.",
        "1. North, unexplored.",
        "3. East, unexplored.",
        "4. West, unexplored.",
    ]


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        (2, "There is no door to the south."),
        (5, "There are no monsters here."),
        (10, '"10" is not an option here.'),
        ("²", '"²" is not an option here.'),
    ],
)
def test_a_number_that_is_not_possible_gets_the_reason_and_costs_nothing(typed, reply):
    assert heard(KEEP, typed)[1] == [reply]
    with Store.open() as store:
        assert store.saved_games()[0].revision == 0


def test_explain_takes_the_steady_numbers():
    assert heard(KEEP, "explain 7")[1][0].startswith("Search: ")


def test_a_monster_that_takes_a_dead_ones_name_is_called_another():
    assert heard(KEEP, *INTO_THE_KITCHEN, 5, 5)[5][:2] == [
        "You kill the goblin.",
        "Another goblin misses you.",
    ]


def test_a_turn_of_the_computer_is_one_line_and_no_stats_are_read_at_a_prompt():
    assert heard(MANSION, 5, 1, 6)[3][-5:] == [
        "Agatha goes to the Drawing Room. Event 2 of 8 for Agatha: Thirteen. "
        "Agatha now has speed 4. Agatha goes to the Cloakroom.",
        "Felix goes to the Main Corridor. Event 3 of 8 for Felix: Good service. "
        "Felix takes the greatcoat. Felix now has stamina 10. Felix goes to the Main Corridor.",
        "Elsie's turn.",
        "Main Corridor.",
        "5. Roll for steps.",
    ]


def test_a_walk_is_one_line():
    assert heard(KEEP, 1, 4, "go to gatehouse")[3][:2] == [
        "2 rooms to the Gatehouse.",
        "1. North, back.",
    ]


def test_a_resumed_fight_is_said_whole():
    heard(KEEP, *INTO_THE_KITCHEN, 5)
    lines = heard("play keep --resume")[0]
    assert {"The Kitchen.", "5. Attack the goblin, 72%.", "6. Flee, 60%."} <= set(lines)
