"""Plays an installed or frozen `roguelike` command from outside, as a player's pipe would."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from release.steps import Word, expect, run, say, version

NAME = "Женя"
GAMES = {
    "run": ("--name", NAME, "--hero", "knight", "--size", "large", "--corner", "top-left"),
    "keep": ("--name", NAME, "--hero", "paladin"),
    "mansion": ("--players", "agatha,dmitri,felix", "--bots", "2"),
    "descent": ("--name", NAME, "--hero", "knight"),
}
ADVENTURE = "lost-property.map"
"""A map of Dungeon Run with its own monsters, treasures and pictures."""
ITS_MONSTER = "rat clerk"
# Mostly the first option, which brings a game to its end, and others for the sake of variety.
CHOICES = random.Random(1).choices("123", weights=(8, 1, 1), k=5000)

_LAST_LINE = "The seed was 7."


def opening(game: str) -> tuple[str, ...]:
    """The arguments that start a game with no question asked."""
    return "play", game, "--seed", "7", *GAMES[game]


@dataclass(frozen=True)
class Player:
    """A way to start the game, and the folder from which it is started."""

    command: Sequence[Word]
    env: dict[str, str]
    folder: Path

    def saving_in(self, home: Word) -> Self:
        return replace(self, env=self.env | {"ROGUELIKE_HOME": str(home)})

    def run(self, *words: Word, choices: Sequence[str] = (), status: int = 0) -> str:
        typed = "".join(f"{choice}\n" for choice in choices)
        command = (*self.command, *words)
        return run(*command, env=self.env, cwd=self.folder, typed=typed, status=status, seconds=180)

    def json(self, *words: Word) -> Any:
        return json.loads(self.run(*words, "--json"))

    def check_version(self) -> None:
        said = self.run("--version")
        expect(said == f"Three Doors {version()}\n", f"--version said: {said}")

    def start(self, game: str, choices: Sequence[str]) -> str:
        return self.run(*opening(game), "--text", choices=choices)

    def play_through(self, game: str) -> str:
        """Plays a new game to its end, and gives the transcript."""
        return _ended(game, self.start(game, CHOICES))

    def finish(self, game: str, choices: Sequence[str]) -> str:
        """Plays a saved game to its end, and gives the transcript."""
        return _ended(game, self.run("play", game, "--text", "--resume", choices=choices))

    def play_adventure(self, path: Word) -> str:
        """Plays a copy of `ADVENTURE` to its end, and gives the transcript."""
        transcript = self.run(*opening("run"), "--text", "--map", path, choices=CHOICES)
        expect(f"You face a {ITS_MONSTER}" in transcript, f"{path} lacks its own monsters.")
        return _ended(ADVENTURE, transcript)

    def try_everything(self, maps: Path) -> None:
        """Uses each part that an install could lack: rules, maps, pictures, worker processes."""
        self.check_version()
        for game in GAMES:
            say(f"  played {game} to its end, in {len(self.play_through(game).splitlines())} lines")
        self.play_adventure(maps / ADVENTURE)
        say(f"  played {ADVENTURE}, which has its own tables, to its end")
        self.run("generate", "--seed", "7", "--output", "new.map")
        self.run("preview", "new.map", "--png", "new.png")
        expect(
            (self.folder / "new.png").read_bytes().startswith(b"\x89PNG"), "No preview was drawn."
        )
        games = self.json("simulate", "run", "--games", "8", "--jobs", "2")["games"]
        expect(games == 8, f"simulate played {games} games of 8.")
        say("  generated a map, drew its preview, and simulated with two jobs")


def _ended(game: str, transcript: str) -> str:
    expect(_LAST_LINE in transcript, f"{transcript[-1500:]}\nThe game {game} did not end.")
    return transcript
