"""Kills the real program at random moments, and checks its saves after each.

    python -m tests.reliability.kills --kills 500

Every game is first played through the Python interface. Text mode is then fed the same choices
and killed, over and over, and must each time have saved exactly that game, up to at least the
last action of which it showed anything.
"""

import argparse
import itertools
import random
import shutil
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from roguelike import new_game
from roguelike.bots.choose import make_bot
from roguelike.storage.store import Store
from roguelike.ui.session import Session
from tests.program import Copy

OPTIONS = {
    "run": {"name": "Ada", "hero": "wizard", "size": "small", "corner": "top-left"},
    "keep": {"hero": "thief"},
    "mansion": {"players": 3, "bots": 1},
}


@dataclass
class Script:
    """A whole game, by revision: the view, what was said to reach it, and what is typed next."""

    mode: str
    seed: int
    views: list = field(default_factory=list)
    said: list = field(default_factory=lambda: [[]])
    typed: list = field(default_factory=list)

    def __post_init__(self):
        game = new_game(self.mode, seed=self.seed, **OPTIONS[self.mode])
        bot = make_bot(self.mode, seed=self.seed)
        while game.outcome is None:
            view = game.view()
            is_bot = view.table and view.table.seats[view.figure.slot].bot
            action = bot.choose(view, game.actions())
            self.views.append(view)
            self.typed.append("" if is_bot else f"{action}\n")
            self.said.append([message.text for message in game.act(action)])
        self.views.append(game.view())
        self.outcome, self.last = game.outcome, len(self.typed)

    def command(self, revision):
        if revision is not None:
            return f"play {self.mode} --text --resume"
        options = OPTIONS[self.mode] | {"seed": self.seed}
        return f"play {self.mode} --text " + " ".join(f"--{k} {v}" for k, v in options.items())

    def shown(self, output, since):
        """The last revision of which the output tells anything."""
        place, revision = 0, since
        for number in range(since, self.last + 1):
            for text in self.said[number]:
                if (found := output.find(text, place)) < 0:
                    return revision
                place, revision = found + len(text), number
        return revision


class Trial:
    """One save folder, and what it must hold."""

    def __init__(self, folder, seed):
        self.home, self.spare = folder / "home", folder / "spare"
        self.dice = random.Random(seed)
        self.hauls = []
        self.moments = Counter()
        self.start_time = 0.3

    def play(self, mode, kills):
        """Plays one game to its end, under at most that many kills."""
        script = Script(mode, self.dice.randrange(10**6))
        revision, ending_shown, limit = None, False, self.moments.total() + kills
        while True:
            output, killed = self._launch(script, revision, self.moments.total() < limit)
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
            assert killed or moment == "after the ending", output
            if killed:
                self.moments[mode, moment] += 1
            if moment == "after the ending":
                self.hauls += [script.outcome.treasure] * (mode == "run")
                return

    def _launch(self, script, revision, kill):
        typed = script.typed[revision or 0 :]
        # Unbuffered, so that whatever is written before it is saved would be seen.
        with Copy(
            script.command(revision), ROGUELIKE_HOME=str(self.home), PYTHONUNBUFFERED="1"
        ) as copy:
            if not kill:
                return copy.finish("".join(typed).encode()).out, False
            began, output = time.monotonic(), b""
            # Its pipe stays open, so that it does not exit when it runs out of lines.
            feeder = threading.Thread(target=_feed, args=(copy.process.stdin, "".join(typed)))
            feeder.start()
            if self.dice.random() < 0.2:
                # The end of starting up is when files are created, checked and backed up.
                time.sleep(self.start_time * self.dice.uniform(0.7, 1.05))
            else:
                output = copy.process.stdout.readline()
                self.start_time = time.monotonic() - began
                last_words = script.said[self._target(script, revision or 0)][:1]
                while last_words and (line := copy.process.stdout.readline()):
                    output += line
                    if last_words[0] in line.decode():
                        break
                time.sleep(self.dice.uniform(0, 0.004))
            killed = copy.process.poll() is None
            copy.process.kill()
            feeder.join()
            output += copy.process.stdout.read()
            assert copy.process.stderr.read() == b""
            return output.decode(errors="replace"), killed

    def _target(self, script, revision):
        """The action after which to strike: any that is left, and often one of the very last."""
        near_end = self.dice.random() < 0.3
        return self.dice.randint(
            max(revision, script.last - 2) if near_end else revision, script.last
        )

    def _saved_revision(self, script, ending_shown):
        """Checks a copy of the folder, so that the program itself meets what the kill left."""
        shutil.rmtree(self.spare, ignore_errors=True)
        if self.home.exists():
            shutil.copytree(self.home, self.spare)
        with Store.open(self.spare) as store:
            revision, games = None, store.saved_games()
            assert len(games) <= 1
            if games:
                session = Session.resume(store, games[0].id)
                revision = session.revision
                assert session.view() == script.views[revision]
                log = [text for said in script.said[: revision + 1] for text in said]
                assert [line.text for line in session.log] == log
            has_ended = script.mode == "run" and (ending_shown or revision == script.last)
            hauls = self.hauls + [script.outcome.treasure] * has_ended
            ada = store.character("Ada")
            assert ((ada.treasure, ada.adventures) if ada else (0, 0)) == (sum(hauls), len(hauls))
        return revision


def _feed(pipe, text):
    with suppress(OSError):
        pipe.write(text.encode())


def main():
    parser = argparse.ArgumentParser(description="Kill the game at random moments.")
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    moments = Counter()
    with tempfile.TemporaryDirectory() as folder:
        # A new folder every few games, since the very first start is a moment of its own.
        for number in itertools.count():
            trial = Trial(Path(folder, str(number)), f"{arguments.seed}/{number}")
            for mode in trial.dice.sample([*OPTIONS, "run"], 4):
                trial.play(mode, arguments.kills - moments.total() - trial.moments.total())
            moments += trial.moments
            if moments.total() >= arguments.kills:
                break
    for (mode, moment), count in sorted(moments.items()):
        print(f"{count:4} {mode}, {moment}")
    print(f"{moments.total():4} kills, and nothing lost or banked twice")


if __name__ == "__main__":
    main()
