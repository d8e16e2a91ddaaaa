"""Kills the real program at random moments, and checks its saves after each.

    python -m tests.reliability.kills --kills 500

Every game is first played through the Python interface. Text mode is then fed the same choices
and killed, over and over, and must each time have saved exactly that game, up to at least the
last action of which it showed anything. The kills take turns: a fuse inside the process, and real
signals from outside.
"""

import argparse
import itertools
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from roguelike import new_game
from roguelike.modes.bots import make_bot
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from roguelike.ui.text.dice_battle import SHOWN_ANYWAY
from tests.program import PATIENCE

# The fuse is a C thread that prints the stack and ends the process, with no clean-up of any kind.
# A kill from outside tends to come late on a busy machine, when the program is already idle.
# Output is unbuffered, so that whatever is written before it is saved is seen.
DOOMED = """
import faulthandler, sys
import roguelike.modes.bots, roguelike.maps.loading, roguelike.ui.text.home
from roguelike.cli.main import main
print(file=sys.stderr, flush=True)
faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
status = main(sys.argv[2:])
faulthandler.cancel_dump_traceback_later()
sys.exit(status)
"""
POLITE = () if os.name == "nt" else ("SIGTERM", "SIGHUP")
WAYS = ("fuse", "SIGKILL", *POLITE)
OPTIONS = {
    "run": {"name": "Ada", "hero": "wizard", "size": "small", "corner": "top-left"},
    "keep": {"hero": "thief"},
    "mansion": {"players": 3, "bots": 1},
    "mansion original": {"players": 3, "bots": 1, "rules": "original"},
    **{
        f"mansion {haunt}": {"players": 3, "bots": 1, "rules": "tales", "haunt": haunt}
        for haunt in ("hatches", "ritual", "keys", "collapse")
    },
    "descent": {"name": "Bo", "hero": "thief", "kit": "critical-hit", "difficulty": 0},
}
"""By the name of a set-up, whose first word is its game."""


@dataclass
class Script:
    """A whole game, by revision: the view, what was said to reach it, and what is typed next."""

    mode: str
    options: dict
    seed: int
    banked: int = 0
    views: list = field(default_factory=list)
    said: list = field(default_factory=lambda: [[]])
    typed: list = field(default_factory=list)
    unsaid: set = field(default_factory=set)
    """What text mode leaves out, since it shows those dice in the lines of the round."""

    def __post_init__(self):
        career = {"banked": self.banked} if self.mode == "descent" else {}
        game = new_game(self.mode, seed=self.seed, **self.options, **career)
        bot = make_bot(self.mode, seed=self.seed)
        while game.outcome is None:
            view = game.view()
            is_bot = view.table and view.table.seats[view.figure.slot].bot
            action = bot.choose(view, game.actions())
            # One stair is gone down, and the next is left by, so that there is a haul to bank.
            if action == "descend" and view.floor.number > 1:
                action = "leave"
            self.views.append(view)
            self.typed.append("" if is_bot else f"{action}\n")
            messages = game.act(action)
            self.said.append([message.text for message in messages])
            self.unsaid |= {each.text for each in messages if each.kind in SHOWN_ANYWAY}
        self.views.append(game.view())
        self.outcome, self.last = game.outcome, len(self.typed)

    def command(self, revision):
        if revision is not None:
            return f"play {self.mode} --text --resume"
        options = self.options | {"seed": self.seed}
        return f"play {self.mode} --text " + " ".join(f"--{k} {v}" for k, v in options.items())

    def shown(self, output, since):
        """The last revision of which the output tells anything."""
        place, revision = 0, since
        for number in range(since, self.last + 1):
            for text in (text for text in self.said[number] if text not in self.unsaid):
                if (found := output.find(text, place)) < 0:
                    return revision
                place, revision = found + len(text), number
        return revision


class Trial:
    """One save folder, and what it must hold."""

    def __init__(self, folder, seed, ways=WAYS):
        self.home, self.spare = folder / "home", folder / "spare"
        self.dice = random.Random(seed)
        self.ways = ways
        self.hauls = []
        self.from_below = 0
        self.moments = Counter()
        self.kills = Counter()
        self.in_storage = 0
        self.pace = 0.002

    def play(self, set_up, kills):
        """Plays one game to its end, under at most that many kills."""
        mode = set_up.split()[0]
        script = Script(mode, OPTIONS[set_up], self.dice.randrange(10**6), self.from_below)
        revision, ending_shown, limit = None, False, self.moments.total() + kills
        while True:
            way = self.ways[self.moments.total() % len(self.ways)]
            output, stack = self._launch(script, revision, self.moments.total() < limit and way)
            ending_shown |= script.outcome.summary[0] in output.splitlines()
            before, revision = revision, self._saved_revision(script, ending_shown)
            if revision is None and not ending_shown:
                assert before is None and "seed" not in output, "a game was lost"
                moment = "before the game was first saved"
            elif revision is None:
                moment = "after the ending"
            else:
                assert revision >= script.shown(output, before or 0), "shown but not saved"
                moment = (
                    "between the last save and closing" if revision == script.last else "in play"
                )
            assert stack or moment == "after the ending", output
            if stack:
                self.kills[way] += 1
                self.moments[set_up, moment] += 1
                self.in_storage += "storage" in stack
            # Keeps the kills spread over whole games, however fast or busy the machine is.
            if not stack:
                self.pace *= 0.7
            elif revision == before:
                self.pace *= 1.3
            if moment == "after the ending":
                self.hauls += [script.outcome.treasure] * (mode == "run")
                self.from_below += script.outcome.treasure * (mode == "descent")
                return

    def _launch(self, script, revision, way):
        """The program's output, and the stack or the signal that it was killed in, if it was."""
        left = script.last - (revision or 0)
        # Opening and closing the saves take about as long as thirty actions.
        delay = self.dice.uniform(1e-4, self.pace * (left + 30))
        fuse = delay if way == "fuse" else PATIENCE
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [sys.executable, "-u", "-c", DOOMED, str(fuse), *script.command(revision).split()],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            encoding="utf-8",
            env=os.environ | {"ROGUELIKE_HOME": str(self.home)},
        ) as process:
            os.read(process.stderr.fileno(), 1)  # It has loaded.
            timer = threading.Timer(delay, _send, (process, way))
            timer.start()
            output, errors = process.communicate("".join(script.typed[revision or 0 :]))
            timer.cancel()
        status, errors = process.returncode, errors.strip()
        if way == "fuse" and status and errors.startswith("Timeout"):
            return output, errors
        assert not errors, errors
        assert not status or status in _statuses(way), (status, errors)
        return output, way if status else ""

    def _saved_revision(self, script, ending_shown):
        """Checks a copy of the folder, so that the program itself meets what the kill left."""
        shutil.rmtree(self.spare, ignore_errors=True)
        if self.home.exists():
            shutil.copytree(self.home, self.spare)
        with Store.open(self.spare) as store:
            assert store.take_notices() == []
            revision, games = None, store.saved_games()
            assert len(games) <= 1
            if games:
                session = Session.resume(store, games[0].id)
                revision = session.revision
                assert session.view() == script.views[revision]
                log = [text for said in script.said[: revision + 1] for text in said]
                assert [line.text for line in session.log] == log
            ended = script.mode if ending_shown or revision == script.last else ""
            hauls = self.hauls + [script.outcome.treasure] * (ended == "run")
            below = self.from_below + script.outcome.treasure * (ended == "descent")
            bo = store.character("Bo")
            assert ((bo.treasure, bo.adventures) if bo else (0, 0)) == (below, 0)
            ada = store.character("Ada")
            assert ((ada.treasure, ada.adventures) if ada else (0, 0)) == (sum(hauls), len(hauls))
        return revision


def _send(process, way):
    if way == "SIGKILL":
        process.kill()
    elif way in POLITE:
        process.send_signal(signal.Signals[way])


def _statuses(way):
    """How a process may end when it is sent this: by the signal, or by itself on account of it."""
    if way in POLITE:
        return -signal.Signals[way], 128 + signal.Signals[way]
    return (1 if os.name == "nt" else -signal.SIGKILL,) if way == "SIGKILL" else ()


def main():
    parser = argparse.ArgumentParser(description="Kill the game at random moments.")
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    moments, kills, in_storage = Counter(), Counter(), 0
    with tempfile.TemporaryDirectory() as folder:
        # A new folder every few games, since the very first start is a moment of its own.
        for number in itertools.count():
            trial = Trial(Path(folder, str(number)), f"{arguments.seed}/{number}")
            for set_up in trial.dice.sample([*OPTIONS, "run"], len(OPTIONS) + 1):
                trial.play(set_up, arguments.kills - moments.total() - trial.moments.total())
            moments += trial.moments
            kills += trial.kills
            in_storage += trial.in_storage
            if moments.total() >= arguments.kills:
                break
    for (set_up, moment), count in sorted(moments.items()):
        print(f"{count:4} {set_up}, {moment}")
    print(", ".join(f"{count} by {way}" for way, count in kills.items()))
    print(f"{in_storage} fuses blew in storage code")
    print(f"{moments.total():4} kills; nothing lost or banked twice")


if __name__ == "__main__":
    main()
