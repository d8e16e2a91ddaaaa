"""What roguelike.exe must do, with the same game on Linux as the witness."""

import difflib
import shutil
from pathlib import Path

from release.playing import ADVENTURE, CHOICES, GAMES, NAME, Player
from release.steps import expect, say
from release.wine import windows_path

_BEFORE_SAVING = 5


def check_console(exe: Player, linux: Player, scratch: Path) -> None:
    exe.check_version()
    for game in GAMES:
        _check_transcript(game, exe, linux, scratch / game)
        _check_save(game, exe, exe, linux, scratch / f"{game} from the exe")
        _check_save(game, linux, exe, linux, scratch / f"{game} from Linux")
        say(f"{game}: a save made by either side plays on alike in both")
    listed = _at(exe, scratch / "run" / "exe").run("characters")
    expect(NAME in listed, f"The name {NAME} did not come through a pipe: {listed}")
    say(f"The name {NAME} comes through a pipe under code page 1252")
    _check_adventure(exe, linux, scratch / "adventure")
    _check_map_tools(exe, linux)
    _check_simulation(exe, linux)


def _at(player: Player, home: Path) -> Player:
    return player.saving_in(windows_path(home) if player.command[0] == "wine" else home)


def _expect_alike(what: str, ours: str, theirs: str) -> None:
    lines = difflib.unified_diff(theirs.splitlines(), ours.splitlines(), "Linux", "exe", n=1)
    expect(ours == theirs, "\n".join([f"{what} differs.", *list(lines)[:30]]))


def _check_transcript(game: str, exe: Player, linux: Player, homes: Path) -> None:
    transcript = _at(exe, homes / "exe").play_through(game)
    _expect_alike(f"The game {game}", transcript, _at(linux, homes / "linux").play_through(game))
    say(f"{game}: played to its end, in the same {len(transcript.splitlines())} lines as on Linux")


def _check_save(game: str, maker: Player, exe: Player, linux: Player, homes: Path) -> None:
    _at(maker, homes / "exe").start(game, CHOICES[:_BEFORE_SAVING])
    shutil.copytree(homes / "exe", homes / "linux")
    rest = CHOICES[_BEFORE_SAVING:]
    transcript = _at(exe, homes / "exe").finish(game, rest)
    expect("Continuing after" in transcript, f"The game {game} began again.")
    _expect_alike(f"A resumed {game}", transcript, _at(linux, homes / "linux").finish(game, rest))


def _check_adventure(exe: Player, linux: Player, homes: Path) -> None:
    path = exe.folder / "maps" / ADVENTURE
    transcript = _at(exe, homes / "exe").play_adventure(windows_path(path))
    _expect_alike(ADVENTURE, transcript, _at(linux, homes / "linux").play_adventure(path))
    say(f"{ADVENTURE}, which has its own tables, plays to its end as on Linux")


def _check_map_tools(exe: Player, linux: Player) -> None:
    maps = sorted(exe.folder.glob("maps/*.map")) + sorted(exe.folder.glob("maps/tiled/*.tmx"))
    reports = exe.json("check", *map(windows_path, maps))
    expect(len(reports) == len(maps) > 1, "The example maps are missing.")
    expect(all(report["ok"] for report in reports), f"An example map has faults: {reports}")
    exe.run("check", "LICENSE.txt", status=1)
    keep = ("generate", "--seed", "7")
    _expect_alike("A generated map", exe.run(*keep), linux.run(*keep))
    picture = exe.folder.parent / "карта.png"
    exe.run("preview", windows_path(maps[0]), "--png", windows_path(picture))
    expect(picture.read_bytes().startswith(b"\x89PNG"), "The preview is no picture.")
    say(f"check passes {len(maps)} example maps and refuses a non-map; generate and preview work")


def _check_simulation(exe: Player, linux: Player) -> None:
    for game in GAMES:
        words = ("simulate", game, "--games", "12", "--seed", "7")
        ours, theirs = exe.json(*words, "--jobs", "2"), linux.json(*words, "--jobs", "1")
        expect(ours == theirs, f"simulate {game} differs.\nexe: {ours}\nLinux: {theirs}")
    exe.run("simulate", "run", "--games", "10")
    bot = exe.folder.parent / "бот.py"
    bot.write_text("def choose(view, actions):\n    return actions[0].id\n", encoding="utf-8")
    played = exe.json("simulate", "run", "--games", "4", "--bot", windows_path(bot))["games"]
    expect(played == 4, f"A bot's file played {played} games of 4.")
    say("simulate --jobs 2 gives what one job gives on Linux, in each game, and a bot's file plays")
