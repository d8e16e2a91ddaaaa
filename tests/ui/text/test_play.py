import json
import random
import re
from unittest.mock import patch

import pytest

from roguelike import new_game
from roguelike.storage.errors import SaveError
from roguelike.storage.home import home_folder
from roguelike.storage.settings import Settings, load_settings
from roguelike.storage.store import Store
from roguelike.text.prose import percent
from roguelike.ui.session.log import LogLine
from roguelike.ui.text.play import pause_after
from tests.program import ADA, RESUME_ADA, Copy, run
from tests.storage.saves import adas_game, play
from tests.ui.text.talk import MANSION, replies

GAMES = {
    "run": {"name": "Ada", "hero": "thief", "size": "medium", "corner": "top-right", "seed": 4},
    "keep": {"hero": "ranger", "seed": 4},
    "mansion": {"players": 3, "seed": 4},
}


def command(mode):
    return f"play {mode} --text " + " ".join(f"--{k} {v}" for k, v in GAMES[mode].items())


def revision():
    with Store.open() as store:
        return store.saved_games()[0].revision


@pytest.mark.parametrize("mode", GAMES)
def test_text_mode_is_the_python_game_with_every_chance_and_die_shown(mode):
    game, dice, lines, expected = new_game(mode, **GAMES[mode]), random.Random(1), [], [[]]
    while game.outcome is None:
        actions = game.actions()
        if (forecast := game.view().forecast) is not None:
            expected[-1].append(f"win this fight: {percent(forecast)}")
        expected[-1] += [percent(each.chance) for each in actions if each.chance is not None]
        number = dice.randrange(len(actions)) if dice.random() < 0.3 else 0
        lines.append(dice.choice([number + 1, actions[number].id.upper()]))
        expected.append([])
        for message in game.act(actions[number].id):
            expected[-1] += [message.text, *(" + ".join(map(str, r.faces)) for r in message.dice)]
    expected[-1] += [*game.outcome.summary, "The seed was 4."]
    result = run(command(mode), *lines)
    assert result.status == 0
    for shown, pieces in zip(result.out.split("\n> "), expected, strict=True):
        assert re.search(".*".join(map(re.escape, pieces)), shown, re.DOTALL), (pieces, shown)
    assert result.out.isascii()
    assert all(line.isprintable() for line in result.out.split("\n"))


@pytest.mark.parametrize(
    "junk",
    ["", "0", "99", "-1", "1.5", "²", "go up", "n", "\x1b[2J", b"\xff\xfe", "1" * 9000],
    ids=range(11),
)
def test_junk_gets_one_hint_and_costs_nothing(junk):
    result = run(ADA, junk)
    _, reply, _ = result.out.split("\n> ")
    assert "Type a number" in reply or "not readable" in reply
    assert (result.status, revision(), "\x1b" in result.out) == (0, 0, False)


@pytest.mark.parametrize("line", ["s", "South", " GO   south\r", "\ufeffgo south"])
def test_a_direction_can_be_typed_in_many_ways(line):
    assert adas_game().act("go south")[0].text in run(ADA, line).out


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("?", "a tie misses"),
        ("explain agility", "10% chance to flee"),
        ("explain the trol", "attack 7"),
        ("explain", "giant spider"),
        ("explain zzz", "nothing called"),
        ("map", "column 1 from the west and row 1 from the north"),
        ("status", "attack 6"),
        ("look", "Go south"),
        ("log", "Nothing has happened"),
    ],
)
def test_asking_for_information_costs_nothing(line, answer):
    assert answer in run(ADA, line).out.split("\n> ")[1]
    assert revision() == 0


def test_the_keep_has_no_map_until_it_is_found(tmp_path):
    (file := tmp_path / "a.map").write_text("@-?-!-B")
    result = run([*command("keep").split(), "--map", file], "map", "e", "show map")
    _, before, _, after, _ = result.out.split("\n> ")
    assert "not found the Map" in before
    assert "2 east: boss room, not visited" in after
    assert "1 west: plain room, visited" in after


def test_doors_that_are_shut_for_one_reason_are_told_together(tmp_path):
    (file := tmp_path / "a.map").write_text("@-O-!-B\n  |\n  .")
    out = run([*command("keep").split(), "--map", file], "e").out
    assert "You cannot go south or east. The " in out
    assert out.count("is in the way") == 1


def test_quitting_in_a_fight_resumes_in_it_with_the_last_roll_shown_again():
    game, taken = adas_game(), []
    while not game.view().monsters:
        taken.append(game.actions()[0].id)
        messages = game.act(taken[-1])
    assert run(ADA, *taken, "quit", "1").status == 0
    result = run(RESUME_ADA, *play(game))
    assert messages[-1].text in result.out.split("\n> ")[0]
    (ada,) = json.loads(run("characters --json").out)
    assert (ada["treasure"], ada["adventures"]) == (game.outcome.treasure, 1)
    assert run(RESUME_ADA).status == 1


def test_a_script_that_keeps_its_pipe_open_is_not_kept_waiting_after_the_end():
    with Copy(ADA) as copy:
        copy.process.stdin.write("".join(f"{each}\n" for each in play(adas_game())).encode())
        copy.process.stdout.read()
        assert copy.process.wait() == 0


def test_guidance_is_given_only_the_first_time():
    assert ["Tip:" in run(ADA).out for _ in range(2)] == [True, False]


def test_damaged_settings_are_explained_and_the_game_goes_on():
    (home_folder() / "settings.json").write_text("{")
    result = run(ADA, 1)
    assert ("defaults are in use" in result.out, revision()) == (True, 1)


def test_each_mansion_turn_is_handed_over_by_name():
    seats = new_game("mansion", **GAMES["mansion"]).view().table.seats
    out = run(command("mansion"), *["roll", "end turn"] * 4).out
    handed = re.findall(r"Turn \d+\. (?:It is )?(\w+).* Over to player (\d)", out)
    assert handed[:3] == [(seat.figure.name, str(seat.figure.slot + 1)) for seat in seats]


def test_bots_play_on_to_the_end_when_the_only_person_is_dead():
    out = run("play mansion --text --players 4 --bots 3 --seed 4", *[1] * 2000).out
    after_the_last_prompt = out.rsplit("\n> ", 1)[1]
    assert "The seed was" in after_the_last_prompt
    assert after_the_last_prompt.count("The computer plays") > 8


def test_the_computer_pauses_for_news_to_be_read_and_not_for_a_step():
    step, news = LogLine("enter", "", "word " * 9), LogLine("event", "", "word " * 30)
    assert pause_after([step], Settings()) == pytest.approx(0.55)
    assert pause_after([step, news], Settings()) == pytest.approx(0.55 + 10)


def test_a_pace_that_cannot_be_saved_holds_for_the_game_even_after_a_tip():
    with patch("roguelike.ui.text.menu.save_settings", side_effect=SaveError("Full.")):
        said = replies(f"{MANSION} --text", "pace fast", "roll", "pace")
    assert said[1].endswith("only until you leave this game. Full.")
    assert "Tip: " in said[2]
    assert said[3].startswith("The computer's pace is fast.")


def test_the_pace_is_typed_and_kept():
    _, wrong, right, *_ = replies(f"{MANSION} --text", "pace warp", "pace fast", "quit")
    assert wrong.endswith("steady. Type pace and slow, steady, brisk or fast.")
    assert right.endswith("now fast.")
    assert load_settings()[0].bot_pace == "fast"
