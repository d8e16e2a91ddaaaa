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

from roguelike import snapshot
from roguelike.game import from_parts
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.storage import schema, settings
from roguelike.storage.store import Store
from roguelike.ui.session import Session
from roguelike.view import View

SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "samples" / "saves"
HERO = {"name": "Женя", "hero": "knight", "size": "medium", "corner": "top-left"}


def in_a_fight_with_treasure(view: View) -> bool:
    return bool(view.monsters and view.treasure)


def hurt_in_a_fight_with_items(view: View) -> bool:
    return bool(view.monsters and view.items and view.figure.health < view.figure.full_health)


def walking_in_the_haunt(view: View) -> bool:
    return bool(view.table and view.table.steps and any(seat.insane for seat in view.table.seats))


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
        sessions = [
            played_until(store, "run", lambda s: in_a_fight_with_treasure(s.view()), **HERO),
            played_until(
                store, "keep", lambda s: hurt_in_a_fight_with_items(s.view()), hero="thief"
            ),
            played_until(
                store, "mansion", lambda s: walking_in_the_haunt(s.view()), players=4, bots=(1, 3)
            ),
        ]
        for session in sessions:
            game = from_parts(store.load_game(session.id).parts)
            (folder / f"{session.mode}.snapshot").write_bytes(game.snapshot())
        facts = {session.mode: facts_of(session) for session in sessions}
        facts["banked"] = {escape.view().player: escape.view().treasure}
    settings.save_settings(
        settings.Settings(2, True, 35, False, True, {"north": ["Y"]}, ["run start"])
    )
    for name in ("saves.db", "settings.json"):
        shutil.copy(Path(os.environ["ROGUELIKE_HOME"], name), folder)
    (folder / "facts.json").write_bytes(json.dumps(facts, indent=2).encode() + b"\n")


def main() -> None:
    folder = SAMPLES / f"format-{len(schema.MIGRATIONS)}-{snapshot.FORMAT}-{settings.FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROGUELIKE_HOME"] = home
        write_samples(folder)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
