import pytest

from tests.ui.text.talk import INTO_THE_KITCHEN, KEEP, MANSION, replies, saved

both = pytest.mark.parametrize("flag", ["--text", "--screen-reader"])
RING = "@-?-.\n|   |\n.-.-.-!-B"


@pytest.fixture
def on_map(tmp_path):
    def play(drawing, *lines, flag="--text"):
        (file := tmp_path / "a.map").write_text(drawing)
        return replies(f"{KEEP} {flag}", *lines, map=file)

    return play


@both
@pytest.mark.parametrize("name", ["the Gatehouse", "GATEHOUSE", "1 south and 1 east"])
def test_go_to_walks_back_to_a_known_room(flag, name):
    replies(f"{KEEP} {flag}", "n", "w", f"go to {name}")
    assert (saved().view().room.name, saved().revision) == ("the Gatehouse", 4)


@pytest.mark.parametrize(
    ("place", "answer"),
    [
        ("kitchen", "no place called"),
        ("boss", "no place called"),
        ("gatehouse", "there already"),
        ("gatehose", 'Did you mean "gatehouse"?'),
        ("9 north", "No room is known there"),
        ("9" * 5000 + " north", "no place called"),
        ("[red]{0}", '"[red]{0}"'),
        ("", "You can go to unexplored"),
    ],
    ids=range(8),
)
def test_a_place_that_is_not_known_gets_the_reason_and_costs_nothing(place, answer):
    assert answer in replies(f"{KEEP} --text", f"go to {place}")[1]
    assert saved().revision == 0


def test_a_walk_does_not_start_in_a_fight():
    reply = replies(f"{KEEP} --text", *INTO_THE_KITCHEN, "go to gatehouse")[-2]
    assert (reply, saved().revision) == ("You cannot simply walk out of a fight.", 3)


def test_a_walk_goes_through_no_unvisited_room_even_if_the_map_shows_it(on_map):
    assert on_map(RING, "e", "go to boss")[2] == "No safe way there is known."


def test_a_walk_does_not_pass_a_room_that_was_left_with_danger(on_map):
    drawing = "@-?-O-.\n|     |\n.-.-.-.-!-B"
    round_the_ring = ["e", "e", "w", "w", "s", "e", "e", "e", "n"]
    on_map(drawing, *round_the_ring, "go to map")
    assert (saved().view().position, saved().revision) == ((1, 0), 9 + 6)


def test_a_walk_stops_at_a_lock_without_its_key(on_map):
    reply = on_map("?-@-B\n|\n!", "w", "go to boss")[2]
    assert "Locked: it needs the boss key." in reply
    assert saved().view().position == (1, 0)


def test_go_to_unexplored_spends_no_key(on_map):
    on_map("@-K-L-!-B\n|\n.", "e", "go to unexplored")
    assert (saved().view().position, saved().view().items) == ((0, 1), ["small key"])


def test_a_walk_stops_when_the_exit_asks_its_question(tmp_path):
    (file := tmp_path / "a.map").write_text("mode: run\n\n@-X-.-.")
    command = "play run --text --name Ada --hero knight --seed 1"
    reply = replies(command, "e", "stay", "w", "go to unexplored", map=file)[4]
    assert ("Daylight" in reply, saved().view().position) == (True, (1, 0))


def test_go_to_a_player_walks_towards_them_until_the_steps_run_out():
    before = replies(f"{MANSION} --text", "go to felix", "roll", "n", "end turn", "go to agatha")
    assert before[1] == "You are there already."
    assert before[5] == "Roll for your steps first."
    replies("play mansion --text --resume", "roll", "go to agatha")
    elsie, agatha, _ = saved().view().table.seats
    assert elsie.position == agatha.position


@both
def test_where_gives_the_room_the_landmarks_and_the_way_on(on_map, flag):
    said = on_map(RING, "e", "where", "where is 1 west?", flag=flag)
    assert said[2].split("\n") == [
        "You are in a map room, column 2, row 1.",
        "Doors: east and west (the way back).",
        "Boss room: 1 south and 3 east.",
        "Nearest unexplored room: 1 east.",
    ]
    assert (said[3], saved().revision) == ("1 room away: 1 west.", 1)


def test_where_gives_nothing_of_the_map_away_before_it_is_found(on_map):
    reply = on_map(RING, "where")[1]
    assert "column" not in reply
    assert "Boss" not in reply


def test_where_places_the_other_players():
    reply = replies(f"{MANSION} --text", "roll", "n", "end turn", "where")[4]
    assert "Agatha is 1 south and 1 east, in the Cloakroom." in reply
