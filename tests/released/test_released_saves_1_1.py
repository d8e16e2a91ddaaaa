"""Replay files and a save folder made by release 1.1.0 still open, by documented commands."""

import json
import lzma
import re
import tarfile
import zlib
from datetime import datetime
from pathlib import Path

import pytest

from tests.released.commands import as_json, command, first_choices, fresh_home, screens
from tests.released.walks_1_1 import RECORDS

FACTS = json.loads(lzma.decompress((RECORDS / "facts.json.xz").read_bytes()))
GAMES = {
    "run",
    "keep",
    "descent-slain",
    "mansion-balanced",
    "mansion-original",
    *(f"mansion-tales-{haunt}" for haunt in ("hatches", "ritual", "keys", "collapse")),
}


@pytest.fixture
def home():
    with fresh_home() as folder:
        yield folder


@pytest.fixture
def saves(home):
    home.mkdir()
    with tarfile.open(RECORDS / "saves.tar.xz") as archive:
        for entry in archive:
            (home / entry.name).write_bytes(archive.extractfile(entry).read())


def require_entries(found, recorded):
    """Later releases may add fields, and a time may be given in any zone."""

    def plain(entry, fields):
        return {
            field: datetime.fromisoformat(entry[field]) if field == "ended" else entry[field]
            for field in fields
        }

    assert len(found) == len(recorded)
    for now, then in zip(found, recorded, strict=True):
        assert plain(now, then) == plain(then, then)


def require_characters(recorded):
    def by_name(characters):
        return sorted(characters, key=lambda each: each["name"])

    require_entries(by_name(as_json("characters")), by_name(recorded))


def require_ending(replay, facts):
    """A replay that misses its ending is refused, and the last action tells what was won."""
    ending = screens(command(["replay", replay, "--text"], "end", "back"))[1]
    numbers = set(map(int, re.findall(r"\d+", ending.replace(",", ""))))
    assert facts["actions"] in numbers, ending
    assert not facts["treasure"] or facts["treasure"] in numbers, ending
    assert all(name in ending for name in facts["winners"]), ending


def test_every_game_set_of_rules_and_haunt_has_a_replay_and_an_unfinished_game():
    files = {file.stem for file in (RECORDS / "replays").glob("*.replay")}
    assert files == set(FACTS["replays"]) == {game["name"] for game in FACTS["unfinished"]}
    assert files >= GAMES


@pytest.mark.parametrize("name", FACTS["replays"])
def test_a_released_replay_file_plays_to_its_ending(name, home):
    require_ending(RECORDS / "replays" / f"{name}.replay", FACTS["replays"][name])


def test_a_released_replay_file_with_another_ending_is_refused(home):
    header, packed = (RECORDS / "replays" / "run.replay").read_bytes().split(b"\n", 1)
    for more, status in ((0, 0), (1, 1)):
        replay = json.loads(zlib.decompress(packed))
        replay["treasure"] += more
        Path("other.replay").write_bytes(
            header + b"\n" + zlib.compress(json.dumps(replay).encode())
        )
        command("replay other.replay --text", "back", status=status)


def test_the_released_saves_hold_their_characters_history_and_replays(saves):
    require_characters(FACTS["characters"])
    require_entries(as_json("history"), FACTS["history"])
    for facts in FACTS["replays"].values():
        require_ending(facts["id"], facts)
    command(f"replay {FACTS['replays']['run']['id']} --output written.replay")
    require_ending("written.replay", FACTS["replays"]["run"])


def test_every_unfinished_game_of_the_released_saves_ends_as_it_did(saves):
    for game in FACTS["unfinished"]:
        output = command(f"play {game['mode']} --text --resume", *game["rest"])
        assert len(screens(output)) == len(game["rest"]) + 1, game["name"]
        entry = as_json("history")[0]
        require_entries([entry], [game["entry"]])
        # Writing a replay plays it through, from the actions that the release saved.
        command(f"replay {entry['id']} --output {game['name']}.replay")
    require_characters(FACTS["characters at the end"])
    assert len(as_json("history")) == len(FACTS["history"]) + len(FACTS["unfinished"])
    for mode in ("run", "keep", "descent"):
        command(f"play {mode} --text --resume", status=1)
    # The oldest game has seats of the computer, whose choices are not promised.
    assert len(screens(command("play mansion --text --resume"))) == 2


def test_the_released_saves_remember_first_tries_and_what_is_open(saves):
    (first,) = (each for each in FACTS["history"] if each["id"] == FACTS["replays"]["run"]["id"])
    assert first["ranked"]
    line = f"play run --text --name Ada --size large --corner top-left --seed {first['seed']}"
    command(line, *first_choices("run", first["seed"], size="large"))
    assert as_json("history")[0].items() >= {"seed": first["seed"], "ranked": False}.items()
    line = "play descent --text --name Ada --kit lance --seed 7 --difficulty"
    assert len(screens(command(f"{line} 1"))) == 2
    command(f"{line} 2", status=2)
