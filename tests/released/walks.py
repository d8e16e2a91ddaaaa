"""What a released game promises at each step, and how a recorded walk is held against it.

Nothing in this folder is edited to make a change pass. It uses only the released interface, and
leaves out what may change: wording, labels, undocumented kinds of message, and today's tables.
"""

import json
import lzma
import zlib
from functools import cache
from pathlib import Path

import roguelike

RECORDS = Path(__file__).parent / "1.0.0"
DOCUMENTED_KINDS = ("event", "haunt", "escape", "death")
TOLERANCE = 1e-12


@cache
def recorded_walks():
    """By name: the first `snapshot`, its `start`, the `steps`, and when it is saved midway."""
    return json.loads(lzma.decompress((RECORDS / "walks.json.xz").read_bytes()))


def state_of(game):
    """What the documented interface tells of a game, as JSON would hold it."""
    view, actions, outcome = game.view(), game.actions(), game.outcome
    return {
        "actions": [action.id for action in actions],
        "chances": [action.chance for action in actions],
        "seed": view.seed,
        "player": view.player,
        "position": list(view.position),
        "stats": dict(view.stats),
        "items": list(view.items),
        "monsters": list(view.monsters),
        "forecast": view.forecast,
        "map": None if view.map is None else _sights(view.map),
        "outcome": None if outcome is None else [list(outcome.winners), outcome.treasure],
    }


def take_step(game, action):
    """Plays an action, and gives what came of it."""
    messages = game.act(action)
    return {
        "action": action,
        "messages": [[each.kind, each.who] for each in messages if each.kind in DOCUMENTED_KINDS],
        "dice": [[die.who, list(die.faces), die.total] for each in messages for die in each.dice],
        **state_of(game),
    }


def follow(name, game, taken=0):
    """Plays the rest of a walk, in a game that has already taken so many of its steps."""
    walk = recorded_walks()[name]
    before = walk["steps"][taken - 1] if taken else walk["start"]
    now = state_of(game)
    _require(now, {field: before[field] for field in now}, f"{name}, restored at step {taken}")
    for number, step in enumerate(walk["steps"][taken:], taken + 1):
        where = f"{name}, step {number} ({step['action']})"
        try:
            found = take_step(game, step["action"])
            if number in walk["restore_after"]:
                game = roguelike.restore(game.snapshot())
        except Exception as error:
            error.add_note(f"In walk {where}.")
            raise
        _require(found, step, where)


def _sights(fogged):
    cells = ((x, y) for y in range(fogged.height) for x in range(fogged.width))
    return [fogged.width, fogged.height, zlib.crc32(bytes(map(fogged.sight, cells)))]


def _require(found, recorded, where):
    wrong = [
        f"  {field}: {found[field]!r}, but the release gave {value!r}"
        for field, value in recorded.items()
        if not _agrees(found[field], value)
    ]
    assert not wrong, "\n".join([f"Walk {where}:", *wrong])


def _agrees(found, recorded):
    if found == recorded:
        return True
    if isinstance(found, list) and isinstance(recorded, list):
        return len(found) == len(recorded) and all(map(_agrees, found, recorded))
    if isinstance(found, int | float) and isinstance(recorded, float):
        return abs(found - recorded) <= TOLERANCE
    return False
