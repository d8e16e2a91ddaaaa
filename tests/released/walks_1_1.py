"""What release 1.1.0 promises at each step, and how a recorded walk is held against it.

Nothing here is edited to make a change pass. It reads what docs/python.md of 1.1.0 describes, and
leaves out wording. Things that the page lists without fields, such as an inventory's, count by
their `.name`. A map's own story is kept, since it is the author's text and not the game's.
"""

import json
import lzma
import zlib
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import roguelike
from tests.released import walks

RECORDS = Path(__file__).parent / "1.1.0"
DOCUMENTED_KINDS = (*walks.DOCUMENTED_KINDS, "story")
PLACEMENTS = ("strike", "parry", "power")


@cache
def record():
    """The release's `contents` by topic, and its `walks` by name.

    A walk has its `mode` and `options`, its first `snapshot`, and `steps`. Step 0 is the start.
    Each later one has its `action`, and what it `told`. A step's `state` is stored as the fields
    that changed, and its `previews` are a sample. `midway` lists steps with their snapshots.
    In The Descent, `met` names the monsters' entries that the walk fights.
    """
    found = json.loads(lzma.decompress((RECORDS / "walks.json.xz").read_bytes()))
    for walk in found["walks"].values():
        state = {}
        for step in walk["steps"]:
            step["state"] = state = state | step["state"]
    return found


def state_of(game):
    """What the documented interface tells of a game, as JSON would hold it."""
    view, actions, outcome = game.view(previews=False), game.actions(), game.outcome
    asked_once = SimpleNamespace(view=lambda: view, actions=lambda: actions, outcome=outcome)
    state = walks.state_of(asked_once) | {
        "verbs and targets, unless the id's first word and its rest": [
            [action.id, action.verb, action.target]
            for action in actions
            if (action.verb, action.target) != action.id.partition(" ")[::2]
        ],
        "ending": outcome and outcome.ending,
        "epilogue": outcome and outcome.epilogue,
        "forecast_with_items": view.forecast_with_items,
        "expected_cost": view.expected_cost,
        "intro": view.intro,
        "author": view.author,
        "room.name": view.room.name,
        "room.about": view.room.about,
        "room.kind": view.room.kind.word,
        "room.doors": [[door.direction, door.explored, door.lock] for door in view.room.doors],
    }
    if getattr(view, "table", None):
        state |= _table(view.table)
    if getattr(view, "floor", None):
        state |= _descent(view)
    return state


def told_by(messages):
    return {
        "messages": [[each.kind, each.who] for each in messages if each.kind in DOCUMENTED_KINDS],
        "dice": [
            [die.who, die.stat, list(die.faces), die.total]
            for each in messages
            for die in each.dice
        ],
    }


def preview_of(preview):
    """Damage, kills, incoming, health, wins, and a checksum of the battle after it."""
    return [
        sorted(map(list, preview.damage.items())),
        sorted(preview.kills),
        preview.incoming,
        preview.health,
        preview.wins,
        preview.after and zlib.crc32(json.dumps(_battle(preview.after)).encode()) & 0xFFFF,
    ]


def follow(name, game, taken=0, until=None, closely=None):
    """Plays on in a walk, to its end or `until` a step, in a game that has taken so many steps.

    Past `closely` more steps, only the messages, the dice and the last state are compared.
    """
    walk = record()["walks"][name]
    steps = walk["steps"][: until and until + 1]
    for number, step in enumerate(steps[taken:], taken):
        where = f"{name} from step {taken}, at step {number} ({step.get('action', 'start')})"
        found, recorded = {}, {}
        try:
            if number > taken:
                found |= told_by(game.act(step["action"]))
                recorded |= step["told"]
                if not taken and number in walk["restore_after"]:
                    game = roguelike.restore(game.snapshot())
            if closely is None or number <= taken + closely or step is steps[-1]:
                found |= state_of(game)
                recorded |= step["state"]
                previews = game.view().previews if "previews" in step else {}
                for id, preview in step.get("previews", {}).items():
                    found[f"preview of {id}"] = preview_of(previews[id]) if id in previews else None
                    recorded[f"preview of {id}"] = preview
        except Exception as error:
            error.add_note(f"In walk {where}.")
            raise
        walks._require(dict.fromkeys(recorded) | found, recorded, where)


def _table(table):
    state = {
        "table.rules": table.rules,
        "table.events": table.events,
        "table.steps": table.steps,
        "table.coming": [[turn.seat, turn.lost] for turn in table.coming],
        "table.card": _card(table.card),
        "table.haunt": table.haunt and table.haunt.name,
        "table.progress": [[count.value, count.of] for count in table.progress],
        "table.marks": sorted([*mark.cell, mark.kind] for mark in table.marks),
        "table.searched": sorted(map(list, table.searched)),
        "table.bars": sorted(sorted(map(list, bar)) for bar in table.bars),
        "table.seats": [seat.figure.name for seat in table.seats],
    }
    for number, seat in enumerate(table.seats):
        flags = ("alive", "insane", "ghost", "stunned", "safe")
        state |= {
            f"seat {number}.stats": dict(seat.figure.stats),
            f"seat {number}.position": list(seat.position),
            f"seat {number}.inventory": _names(seat.inventory),
            f"seat {number}.flags": [flag for flag in flags if getattr(seat, flag)],
        }
    return state


def _descent(view):
    floor = view.floor
    return {
        "treasure": view.treasure,
        "battle": view.battle and _battle(view.battle),
        "outfit.power": view.outfit.power.name,
        "outfit.relics": _names(view.outfit.relics),
        "floor": [floor.number, floor.multiplier, list(floor.end)],
        "floor.wares": [[ware.action, ware.price] for ware in floor.wares],
        "floor.signs": [[*cell, *_sign(floor.signs[cell])] for cell in sorted(floor.signs)],
        "card": _card(view.card),
    }


def _battle(battle):
    def faces(dice):
        return [f"{die.face} {die.state}" for die in dice]

    opponents = [[each.slot, faces(each.blows)] for each in battle.opponents]
    return [battle.round, battle.rerolls, battle.incoming, faces(battle.dice), opponents]


def _sign(sign):
    things = map(_names, (sign.monsters, sign.features, sign.rewards))
    return [*things, sign.health, sign.blows, sign.treasure]


def _card(card):
    return card and [
        [way.action, way.chance, _stakes(way.passed), _stakes(way.failed)] for way in card.ways
    ]


def _stakes(stakes):
    return stakes and [
        dict(stakes.stats),
        stakes.item and stakes.item.name,
        stakes.moves,
        stakes.fatal,
    ]


def _names(things):
    return [thing.name for thing in things]
