"""Writes real saves of the current format into tests/samples/saves/.

    python tools/make_sample_saves.py

Run it once for each new save format. The folders of released formats are never made again:
they are the proof that players' files still open.
"""

import json
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from roguelike.ecs import snapshot
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.modes.maps import load_map
from roguelike.storage import settings
from roguelike.storage.files import FORMATS
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from roguelike.view import View

SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "samples" / "saves"
LIGHTHOUSE = SAMPLES.parent / "maps" / "lighthouse.map"
TABLE = {"players": 4, "bots": (1, 3)}
HERO = {"name": "Женя", "hero": "knight", "size": "medium", "corner": "top-left"}
RECORDED = {
    "keep": ("keep", {"hero": "thief"}),
    "mansion": ("mansion", {"rules": "tales", **TABLE}),
    "descent": ("descent", {"name": HERO["name"], "hero": "knight"}),
}
"""The games of which a whole replay is kept, besides Dungeon Run."""


def in_a_fight_with_treasure(view: View) -> bool:
    return bool(view.monsters and view.treasure)


def hurt_in_a_fight_with_items(view: View) -> bool:
    return bool(view.monsters and view.items and view.figure.health < view.figure.full_health)


def walking_in_the_haunt(view: View) -> bool:
    return bool(view.table and view.table.steps and any(seat.insane for seat in view.table.seats))


def in_mid_round_with_a_relic(view: View) -> bool:
    if not (view.battle and view.outfit and view.outfit.relics):
        return False
    in_hand = {die.state == "ready" for die in view.battle.dice}
    return view.battle.round > 1 and in_hand == {True, False}


def facing_the_keeper(view: View) -> bool:
    return view.monsters == ["keeper"]


def unfinished_games(store: Store) -> dict[str, Session]:
    """A game of each kind, by the name of its snapshot."""

    def until(reached: Callable[[View], bool], mode: str, **options) -> Session:
        return played_until(store, mode, lambda session: reached(session.view()), **options)

    return {
        "run": until(in_a_fight_with_treasure, "run", **HERO),
        "keep": until(hurt_in_a_fight_with_items, "keep", hero="thief"),
        "own-tables": until(facing_the_keeper, "keep", layout=load_map(LIGHTHOUSE)),
        "mansion": until(walking_in_the_haunt, "mansion", **TABLE),
        "tales": until(walking_in_the_haunt, "mansion", rules="tales", **TABLE),
        "original": until(walking_in_the_haunt, "mansion", rules="original", **TABLE),
        "descent": until(in_mid_round_with_a_relic, "descent", name=HERO["name"], hero="knight"),
    }


def played_until(store: Store, mode: str, reached: Callable[[Session], object], **options):
    """The first game, counting seeds from 1, that a careful bot brings to such a point."""
    for seed in range(1, 200):
        with tempfile.TemporaryDirectory() as folder, Store.open(Path(folder)) as scratch:
            if _play(scratch, Request.of(mode, seed=seed, **options), reached):
                return _play(store, Request.of(mode, seed=seed, **options), reached)
    raise SystemExit(f"No game of {mode} came to the point that its sample needs.")


def _play(store: Store, request: Request, reached: Callable[[Session], object]) -> Session | None:
    session, bot = Session.start(store, request), make_bot(request.mode)
    while not reached(session):
        if session.outcome:
            return None
        session.act(bot.choose(session.view(), session.actions()))
    return session


def facts_of(session: Session) -> dict[str, object]:
    """What the player saw on saving, and must see again in any later version."""
    view = session.view()
    return {
        "id": session.id,
        "player": view.player,
        "position": view.position,
        "stats": view.stats,
        "items": view.items,
        "monsters": view.monsters,
        "actions": sorted(action.id for action in session.actions()),
        "last_line": session.log[-1].text,
    }


def write_samples(folder: Path) -> None:
    with Store.open() as store:
        escape = played_until(store, "run", lambda s: s.outcome and s.outcome.winners, **HERO)
        escape.ending_was_shown()
        escape.close()
        (folder / "run.replay").write_bytes(store.replay(1))
        facts = {}
        for name, session in unfinished_games(store).items():
            (folder / f"{name}.snapshot").write_bytes(session._game.snapshot())
            facts[name] = facts_of(session)
        # A deletion, of a character with a game.
        Session.start(store, Request.of("run", name="Gone", hero="thief", seed=1000))
        store.delete_character("Gone")
        facts["banked"] = {escape.view().player: escape.view().treasure}
    settings.save_settings(
        settings.Settings(2, True, 35, False, True, {"north": ["Y"]}, ["run start"])
    )
    shutil.copytree(
        store.folder, folder, ignore=shutil.ignore_patterns("index"), dirs_exist_ok=True
    )
    for name, (mode, options) in RECORDED.items():
        with tempfile.TemporaryDirectory() as scratch, Store.open(Path(scratch)) as store:
            session = _play(store, Request.of(mode, seed=1, **options), lambda each: each.outcome)
            (folder / "recordings").mkdir(exist_ok=True)
            (folder / "recordings" / f"{name}.replay").write_bytes(store.replay(1))
        facts.setdefault("recordings", {})[name] = [len(session.log), session.outcome.summary[0]]
    (folder / "facts.json").write_bytes(json.dumps(facts, indent=2).encode() + b"\n")


def main() -> None:
    versions = {kind: FORMATS[kind] for kind in ("record", "game", "replay")}
    versions |= {"snapshot": snapshot.FORMAT, "settings": settings.FORMAT}
    folder = SAMPLES / "-".join(f"{kind}{version}" for kind, version in versions.items())
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROGUELIKE_HOME"] = home
        write_samples(folder)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
