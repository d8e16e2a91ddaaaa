"""Each parser with the good files to start from, for tools/fuzz.py and for a quick share here."""

import io
import json
import os
import random
import re
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

import roguelike
from roguelike.content.items import Riddles
from roguelike.content.rooms import RoomTable
from roguelike.content.tables import read_table
from roguelike.maps.loading import map_files
from roguelike.modes.base.request import Request
from roguelike.modes.keep.table import KeepRules
from roguelike.modes.mansion.table import EventTable, GuestTable
from roguelike.modes.maps import check_map
from roguelike.modes.registry import GAME_NAMES
from roguelike.modes.run.table import RunRules
from roguelike.shipped import shipped
from roguelike.storage.files import decode_file, encode_file
from roguelike.storage.settings import load_settings, save_settings
from roguelike.storage.store import Store
from roguelike.text.prose import is_control
from roguelike.ui.session import choices, wording
from roguelike.ui.session.playing import Session
from roguelike.ui.session.recording import first_step, take_step
from roguelike.ui.session.replay import stored_replay
from roguelike.ui.session.standing import score_tables
from roguelike.ui.session.watching import Watching
from roguelike.ui.text.replay import watch
from roguelike.ui.text.terminal import Terminal
from tests.storage.saves import RELEASED, replay_file, sealed

SAMPLES = Path(__file__).parents[1] / "samples"
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    1,
    31,
    257,
    2**31,
    2**70,
    1e308,
    "",
    "x",
    "\x1b[2J",
    [],
    [0, 0],
    {},
]
ODD_TOKENS = [
    b"",
    b"0",
    b"-1",
    b"99999999999",
    b"1e999",
    b'""',
    b"\x00",
    b"\x1b",
    b"\xff",
    b"\xc2\xb2",
    b"\n",
]


class Parser:
    """`feed` must raise nothing, whatever the bytes. It may write to `folder`."""

    quick_share = 80

    def __init__(self, folder):
        self.folder = folder

    def file(self, name, data):
        (self.folder / name).write_bytes(data)
        return self.folder / name


class TextMaps(Parser):
    name = "map.txt"

    def examples(self):
        folders = (SAMPLES / "maps", shipped("data", "maps"))
        return [path.read_bytes() for folder in folders for path in map_files(folder)]

    def feed(self, data):
        report = check_map(self.file(self.name, data))
        for problem in report.problems:
            assert not any(map(is_control, problem.describe(report.file).replace("\n", "")))
        if report.ok:
            play(roguelike.new_game(report.layout.mode, map=report.layout, seed=1))


class Grids(TextMaps):
    def examples(self):
        paths = [*map_files(SAMPLES / "sheets"), SAMPLES / "maps" / "boxes.map"]
        boxes = b'Pit\n[start] [1] [!]\n\t[B]\n[1] = trap "Pit": rope\n"Deep."'
        return [boxes, b"[X] [X] [X]\n[X] [X] [X]", *(path.read_bytes() for path in sorted(paths))]


class OwnTables(TextMaps):
    quick_share = 20

    def examples(self):
        return [data for data in super().examples() if b"\n[[" in data]


class TiledMaps(TextMaps):
    name = "map.tmx"

    def examples(self):
        shutil.copytree(SAMPLES / "tiled", self.folder, dirs_exist_ok=True)
        shutil.copy(self.folder / "objects" / "kennel.tx", self.folder)
        return [path.read_bytes() for path in sorted(self.folder.rglob("*.tm[xj]"))]


class Snapshots(Parser):
    """Fed with a right checksum, since a wrong one stops all the rest from being tried."""

    def examples(self):
        games = [roguelike.new_game(mode, seed=3) for mode in GAME_NAMES]
        return [
            play(game, steps).snapshot().partition(b"\n")[2]
            for game in games
            for steps in (2, 9, 25, 90)
        ]

    def feed(self, data):
        with suppress(roguelike.GameError):
            play(roguelike.restore(sealed(data)))


class Replays(Parser):
    """JSON is framed as a sound replay, since a wrong checksum stops the rest from being tried."""

    quick_share = 20

    def examples(self):
        found = [(RELEASED / "run.replay").read_bytes(), replay_file(b"[]")]
        for mode in GAME_NAMES:
            game = roguelike.new_game(mode, seed=7)
            first, ids = game.snapshot().decode(), []
            for in_a_fight in (False, True):
                while in_a_fight and game.actions() and not (game.view().foes or game.view().card):
                    game.act(game.actions()[0].id)
                steps = [first_step(game)]
                while len(steps) < 5 and game.actions():
                    steps.append(take_step(game, game.actions()[0].id)[0])
                ids = ids or [step.action.id for step in steps[1:]]
                found.append(msgspec.json.encode(steps))
            old = {"snapshot": json.loads(first.partition("\n")[2]), "actions": ids}
            found.append(json.dumps(old | {"winners": [], "treasure": 0}).encode())
        return found

    def feed(self, data):
        with suppress(roguelike.GameError):
            self.watch(Watching(self.framed(data)))

    def framed(self, data):
        if data.startswith(b"["):
            return replay_file(data)
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            old = json.loads(data)
            old["snapshot"] = sealed(json.dumps(old["snapshot"]).encode()).decode()
            return b"Three Doors replay 1\n" + zlib.compress(json.dumps(old).encode())
        return data

    def watch(self, replay):
        while replay.coming and replay.position < 5:
            assert all(isinstance(message.text, str) for message in replay.forward())
        typed = io.TextIOWrapper(io.BytesIO(b"start\n\nlook\n\nend\nlook\nback\n"))
        watch(Terminal(typed, io.StringIO()), replay)


class Records(Parser):
    """One file among sound ones in a save folder: a record, a game or the index."""

    quick_share = 30

    def examples(self):
        self.home = self.folder / "home"
        with Store.open(self.home) as store:
            for seed, actions in enumerate((100, 3, 3)):
                game = Session.start(store, Request.of("run", name="Ada", hero="thief", seed=seed))
                while game.actions() and game.revision < actions:
                    game.act(game.actions()[0].id)
            store.delete_game(game.id)
        files = [path.read_bytes() for path in sorted(self.home.rglob("*")) if path.is_file()]
        records = [data for data in files if data.startswith(b"Three Doors re")]
        return files + [decode_file(data, "record", "replay")[0][0] for data in records]

    def feed(self, data):
        home = shutil.copytree(self.home, self.folder / "fed")
        name = "games/a.game" if data.startswith(b"Three Doors game") else "records/a.record"
        name = "index" if data.startswith(b"Three Doors index") else name
        (home / name).write_bytes(encode_file("record", [data]) if data[:1] == b"{" else data)
        try:
            store = Store.open(home)
            told = [wording.finished_game_facts(game) for game in store.finished_games()]
            told += [wording.saved_game_facts(game) for game in store.saved_games()]
            told += [each.label for each in choices.characters(store.characters())]
            assert not any(map(is_control, "".join(told + store.take_notices())))
            score_tables(store)
            for game in store.saved_games():
                with suppress(roguelike.GameError):
                    Session.resume(store, game.id)
            for game in store.finished_games():
                with suppress(roguelike.GameError):
                    Watching(stored_replay(store, game.id))
        finally:
            shutil.rmtree(home)


class RuleTables(Parser):
    def examples(self):
        return [path.read_bytes() for path in sorted(shipped("data", "rules").glob("*.toml"))]

    def feed(self, data):
        marks = {b"sizes": RunRules, b"[stock]": KeepRules, b"riddles = ": Riddles}
        marks |= {b"[[events]]": EventTable, b"[[characters]]": GuestTable}
        shape = next((shape for mark, shape in marks.items() if mark in data), RoomTable)
        with suppress(roguelike.GameError):
            read_table(self.file("table.toml", data), shape)


class Settings(Parser):
    quick_share = 40

    def examples(self):
        os.environ["ROGUELIKE_HOME"] = str(self.folder)
        settings, _ = load_settings()
        settings.keys, settings.hints_seen = {"north": ["W", "UP"]}, ["battle"]
        save_settings(settings)
        return [(self.folder / "settings.json").read_bytes()]

    def feed(self, data):
        self.file("settings.json", data)
        settings, _ = load_settings()
        save_settings(settings)
        assert load_settings() == (settings, None)
        for kept in self.folder.iterdir():
            kept.unlink()


PARSERS = {
    "text": TextMaps,
    "grid": Grids,
    "tables": OwnTables,
    "tiled": TiledMaps,
    "snapshot": Snapshots,
    "replay": Replays,
    "record": Records,
    "rules": RuleTables,
    "settings": Settings,
}


def play(game, steps=25):
    pick = random.Random(0)
    for _ in range(steps):
        game.view()
        if game.outcome:
            break
        actions = game.actions()
        assert all(message.text for message in game.act(pick.choice([actions[0], *actions]).id))
    game.snapshot()
    return game


def mutated(data, rng):
    """The data with one change that keeps most of its form, which random bytes seldom do."""
    with suppress(ValueError, RecursionError):
        tree = json.loads(data)
        if rng.random() < 0.9 and (slots := list(_slots(tree, 0))):
            return _with_changed_value(tree, slots, rng)
    pieces = re.split(rb"(\w+)" if rng.random() < 0.7 else rb"(\n)", data)
    at = rng.randrange(len(pieces))
    pieces[at] = rng.choice([rng.choice(ODD_TOKENS), rng.choice(pieces), pieces[at] * 2])
    return b"".join(pieces)


def _slots(tree, depth):
    if isinstance(tree, dict | list) and depth < 20:
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            # The rules far outnumber the state, and would take nearly all the changes.
            yield from list(_slots(tree[key], depth + 1))[:: 7 if key == "rules" else 1]


def _with_changed_value(tree, slots, rng):
    (holder, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    borrowed = json.loads(json.dumps(other[other_key]))
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = borrowed
        case 2 if isinstance(holder, dict):
            holder[str(other_key)] = borrowed
        case 3 if isinstance(holder[key], int):
            holder[key] += rng.choice([-3, -1, 1, 2])
        case _:
            holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(tree).encode()
