"""Three folders are played in, deleted from, killed in and copied over one another at random.

A model follows what each folder has been given. It knows nothing of the files' formats, versions
or clocks: each event has a number, and a deletion is the set of the events that its folder knew.
"""

import itertools
import os
import random
import re
import shutil
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

from roguelike.storage import index
from roguelike.storage.store import Store
from tests.storage.saves import advance, begin, finish

PEOPLE = [("Ada", "knight"), ("Ada", "thief"), ("Bo", "thief")]


class Created(NamedTuple):
    event: str
    who: tuple


def created(who, data):
    return Created(re.search(rb'"id":"(\w+)"', data)[1].decode(), who)


class Ended(NamedTuple):
    event: int
    who: tuple
    game: str
    treasure: int
    is_finished: bool


class Deleted(NamedTuple):
    events: frozenset
    finished: frozenset = frozenset()


class Playing(NamedTuple):
    events: tuple
    who: tuple
    game: str
    treasure: int
    end: Ended | None = None


class Killed(BaseException):
    pass


class Model:
    """What a folder must show, given its records and the state of each game's file."""

    def __init__(self, records, files):
        deletions = [each for each in records if isinstance(each, Deleted)]
        gone = {event for each in deletions for event in each.events}
        alive = [e for e in records if not isinstance(e, Deleted) and e.event not in gone]
        self.created = [each for each in alive if isinstance(each, Created)]
        self.ends = [each for each in alive if isinstance(each, Ended)]
        over = {end.game for end in self.ends if end.is_finished}
        over |= {game for each in deletions for game in each.finished}
        self.files = {
            name: state
            for name, state in files.items()
            if state.events[-1] not in gone and (state.end or state.game not in over)
        }

    def expected(self):
        banked = {each.who: 0 for each in (*self.created, *self.ends, *self.files.values())}
        largest, finished, unfinished = {}, {}, {}
        for end in sorted(self.ends, key=lambda end: end.treasure):
            largest[end.game] = end
            finished |= {end.game: end.treasure} if end.is_finished else {}
        for end in largest.values():
            banked[end.who] += end.treasure
        for state in self.files.values():
            if not state.end:
                unfinished[state.game] = max(len(state.events) - 1, unfinished.get(state.game, 0))
        return banked, sorted(finished.values()), unfinished


def shown(store):
    characters, finished = store.characters(), store.finished_games()
    assert len({each.name for each in characters}) == len(characters)
    assert len({game.id for game in finished}) == len(finished)
    assert set(Counter(game.seed for game in finished if game.ranked).values()) <= {1}
    unfinished = [(game.id, game.revision) for game in store.saved_games() if not game.ended]
    assert len(dict(unfinished)) == len(unfinished)
    banked = {(each.owner.name, each.hero): each.treasure for each in characters}
    return banked, sorted(game.treasure for game in finished), dict(unfinished)


class Folder:
    def __init__(self, path):
        self.path, self.store = path, Store.open(path)
        self.records, self.files = set(), {}

    @property
    def model(self):
        return Model(self.records, self.files)

    def contents(self):
        paths = (*self.path.glob("records/[!.]*"), *self.path.glob("games/[!.]*"))
        return {path.relative_to(self.path): path.read_bytes() for path in sorted(paths)}

    def receive(self, name, meaning):
        if isinstance(meaning, Playing):
            self.files[name] = meaning
            self.records |= {meaning.end} - {None}
        else:
            self.records.add(meaning)


class Trial:
    def __init__(self, root, seed):
        self.root, self.dice = root, random.Random(seed)
        self.folders = [Folder(root / name) for name in "abc"]
        self.events = itertools.count(1)
        self.meanings = {}
        """What each file stands for, by its bytes."""
        self.creations = {}
        """For each game, the creation of its character. Whoever has seen the game has seen that."""
        self.done = Counter()

    def step(self):
        folder = self.dice.choice(self.folders)
        moves = [self.create, self.start, self.play, self.end, self.give_up, self.delete, self.copy]
        (move,) = self.dice.choices(moves, [2, 4, 5, 3, 1, 1, 6])
        # No clock is to be trusted.
        now = self.dice.uniform(1e9, 2e9)
        with patch("time.time", lambda: now):
            move(folder)
        self.check(folder)

    def attempt(self, folder, act, meaning_of):
        """Acts, perhaps dying at a random call to the disk, and notes what has reached the disk."""
        calls = itertools.count()
        fatal = self.dice.randrange(5) if self.dice.random() < 0.25 else None

        def deadly(real):
            def call(*arguments, **options):
                if fatal is not None and next(calls) >= fatal:
                    raise Killed
                return real(*arguments, **options)

            return call

        written = {}

        def noting(real):
            def unlink(path, **options):
                written.update(folder.contents())
                return real(path, **options)

            return unlink

        before = folder.contents()
        try:
            with (
                patch.object(os, "fsync", deadly(lambda file: None)),
                patch.object(Path, "replace", deadly(Path.replace)),
                patch.object(Path, "unlink", noting(deadly(Path.unlink))),
            ):
                act()
            assert (written | folder.contents()) != before, "nothing was saved"
        except Killed:
            self.done["kills"] += 1
            folder.store = Store(folder.path)
        for name, data in (written | folder.contents()).items():
            if data not in self.meanings:
                self.meanings[data] = meaning_of(name, data)
            if before.get(name) != data:
                folder.receive(name, self.meanings[data])

    def create(self, folder):
        name, hero = who = self.dice.choice(PEOPLE)
        if not folder.store.character(name):
            make = partial(folder.store.create_character, name, hero)
            self.attempt(folder, make, lambda _, data: created(who, data))

    def start(self, folder):
        if characters := folder.store.characters():
            chosen, seed = self.dice.choice(characters), self.dice.randrange(12)
            known = {game.id for game in folder.store.saved_games()}

            def meaning(*_):
                (game,) = {game.id for game in folder.store.saved_games()} - known
                self.creations[game] = chosen.owner.id
                return Playing((next(self.events),), (chosen.owner.name, chosen.hero), game, 0)

            self.attempt(folder, lambda: begin(folder.store, chosen.name, seed), meaning)

    def pick_game(self, folder):
        if not (games := [game for game in folder.store.saved_games() if not game.ended]):
            return None, None
        game = folder.store.load_game(self.dice.choice(games).id)
        return game, folder.files[game.path.relative_to(folder.path)]

    def play(self, folder):
        game, state = self.pick_game(folder)
        if game:
            events, treasure = (*state.events, next(self.events)), self.dice.randrange(1000)
            after = state._replace(events=events, treasure=treasure)
            self.attempt(folder, lambda: advance(folder.store, game, treasure), lambda *_: after)

    def end(self, folder):
        game, state = self.pick_game(folder)
        if game:
            event = next(self.events)
            end = Ended(event, state.who, state.game, self.dice.randrange(9) * 1000 + event, True)
            after = state._replace(events=(*state.events, event), end=end)
            self.attempt(
                folder,
                lambda: finish(folder.store, game, end.treasure),
                lambda name, _: after if name.parent.name == "games" else end,
            )
            self.done["ends"] += 1

    def give_up(self, folder):
        game, state = self.pick_game(folder)
        if game:
            copies = [each for each in folder.model.files.values() if each.game == state.game]
            meanings = {
                b'"deletion"': Deleted(frozenset(e for each in copies for e in each.events)),
                b'"end"': Ended(next(self.events), state.who, state.game, state.treasure, False),
            }
            self.attempt(
                folder,
                lambda: folder.store.delete_game(state.game),
                lambda _, data: (
                    next((e for k, e in meanings.items() if k in data), None)
                    or created(state.who, data)
                ),
            )

    def delete(self, folder):
        if characters := folder.store.characters():
            chosen, model = self.dice.choice(characters), folder.model
            who = chosen.owner.name, chosen.hero
            ends = [end for end in model.ends if end.who == who]
            events = {each.event for each in (*model.created, *ends) if each.who == who}
            events |= {
                e for state in model.files.values() if state.who == who for e in state.events
            }
            games = (*ends, *model.files.values())
            events |= {self.creations[each.game] for each in games if each.who == who}
            finished = frozenset(end.game for end in ends if end.is_finished)
            deleted = Deleted(frozenset(events), finished)
            self.attempt(
                folder, lambda: folder.store.delete_character(chosen.name), lambda *_: deleted
            )
            self.done["deletions"] += 1

    def copy(self, target):
        source = self.dice.choice([each for each in self.folders if each is not target])
        share, how = (
            self.dice.choice([1, 1, 0.5, 0.2]),
            self.dice.choice([shutil.copy, shutil.copy2]),
        )
        for name, data in [*source.contents().items(), (Path("index"), None)]:
            if self.dice.random() < share and (source.path / name).exists():
                landed = name
                if data and self.dice.random() < 0.05:
                    landed = name.with_stem(f"{name.stem[:24]} (conflicted copy)")
                (target.path / name).parent.mkdir(parents=True, exist_ok=True)
                how(source.path / name, target.path / landed)
                if data:
                    target.receive(landed, self.meanings[data])
        self.done["copies"] += 1

    def check(self, folder):
        expected, fresh = folder.model.expected(), Store.open(folder.path)
        assert shown(fresh) == shown(folder.store) == expected
        names = Counter(name for name, _ in expected[0])
        assert len(fresh.take_notices()) == sum(count - 1 for count in names.values())
        # An end whose record was missing has just been banked from its game's file.
        ends = {each.treasure: each for each in folder.model.ends if each.is_finished}
        for data in set(folder.contents().values()) - self.meanings.keys():
            (self.meanings[data],) = (e for n, e in ends.items() if b'"treasure":%d,' % n in data)
        folder.files = {
            k: e for k, e in folder.model.files.items() if not e.end or k in folder.contents()
        }
        fresh.close()
        with patch.object(index, "decode_record", side_effect=AssertionError("read again")):
            Store.open(folder.path)
        if self.dice.random() < 0.1 and folder.contents():
            self.check_damage(folder)

    def check_damage(self, folder):
        shutil.rmtree(self.root / "spare", ignore_errors=True)
        spare, contents = Folder(self.root / "spare"), folder.contents()
        shutil.copytree(folder.path, spare.path)
        lost = self.dice.choice(list(contents))
        whole = contents.pop(lost)
        (spare.path / lost).write_bytes(whole[:40])
        for name, data in contents.items():
            spare.receive(name, self.meanings[data])
        store = Store.open(spare.path)
        assert shown(store) == spare.model.expected()
        # The record of an end is written anew if its game's file is still there.
        if (kept := (spare.path / lost).read_bytes()) != whole:
            assert kept == whole[:40]
            assert any(lost.name in notice for notice in store.take_notices())


@pytest.mark.parametrize("seed", range(int(os.environ.get("MERGE_TRIALS", 2))))
def test_every_folder_shows_what_it_has_been_given_after_every_step(tmp_path, monkeypatch, seed):
    ids = random.Random(seed)
    monkeypatch.setattr("secrets.token_hex", lambda size: ids.randbytes(size).hex())
    trial = Trial(tmp_path, seed)
    for _ in range(120):
        trial.step()
    for target in trial.folders * 2:
        for source in trial.folders:
            if source is not target and (source.path / "records").exists():
                shutil.copytree(source.path, target.path, dirs_exist_ok=True)
                Store.open(target.path)
    first, *others = (Store.open(folder.path).finished_games() for folder in trial.folders)
    assert others == [first, first]
    assert trial.done["copies"] and trial.done["kills"]
