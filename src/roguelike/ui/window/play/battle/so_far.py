"""A battle as far as the playback has told it."""

from typing import NamedTuple

from msgspec import structs

from roguelike.ecs.messages import Message
from roguelike.systems.battle.wounds import Wounded
from roguelike.systems.dice_battle.parry import Parried
from roguelike.systems.dice_battle.power import PowerFed
from roguelike.systems.dice_battle.reroll import Rerolled
from roguelike.systems.dice_battle.strike import StrikePlaced
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.world.motion import HERO
from roguelike.view import Battle, View

Placed = StrikePlaced | Parried | PowerFed
_OPENINGS = {"battle", "initiative", "transform", "blows", "hand"}
"""The first of these begins a new round."""


class InSight(NamedTuple):
    view: View
    battle: Battle
    rolling: frozenset[int] = frozenset()
    """The slots of the monsters, and `HERO`, whose dice have yet to land."""
    is_over: bool = False

    @property
    def is_won(self) -> bool:
        return self.is_over and not self.view.foes


def who_of(message: Message) -> int:
    """The slot of the monster that it is about, or `HERO`."""
    return HERO if message.actor.player else message.actor.slot


def battle_so_far(before: View, after: View, playback: Playback) -> InSight | None:
    """What to show on the way from one view to the next. A battle's end stays in sight."""
    kinds, now = [each.kind for each in playback.messages], playback.index
    opening = next((at for at, kind in enumerate(kinds) if kind in _OPENINGS), len(kinds))
    if after.battle and (now >= opening or isinstance(playback.current, Rerolled)):
        rolls = (each for each in playback.messages[now:] if each.kind in ("blows", "hand"))
        rolling = frozenset(map(who_of, rolls))
        return InSight(after, after.battle, rolling)
    if before.battle is None or "enter" in kinds[: now + 1]:
        return None
    if isinstance(playback.current, Placed):
        return InSight(before, before.battle)
    is_same_round = after.battle is not None and opening == len(kinds)
    battle = after.battle if after.battle and is_same_round else _spent(before.battle, playback)
    return _with_wounds(before, after, battle, playback)


def _spent(battle: Battle, playback: Playback) -> Battle:
    """The battle without the die that ended it."""
    dice = list(battle.dice)
    for each in playback.played:
        if isinstance(each, Placed):
            state = "power" if isinstance(each, PowerFed) else each.kind
            dice[each.die] = structs.replace(dice[each.die], state=state)
    return structs.replace(battle, dice=tuple(dice))


def _with_wounds(before: View, after: View, battle: Battle, playback: Playback) -> InSight:
    """Each fighter has what its last wound left it, and stays until its death is over."""
    assert before.battle is not None
    health = {who_of(each): each.left for each in playback.told if isinstance(each, Wounded)}
    dead = {e.actor.slot for e in playback.played if e.kind == "death" and not e.actor.player}
    sides = {foe.slot: foe for foe in (*before.battle.opponents, *battle.opponents)}
    foes = [
        structs.replace(foe, health=health.get(foe.slot, foe.health))
        for foe in before.foes
        if foe.slot not in dead
    ]
    is_over = playback.current is None or any(each.kind == "won" for each in playback.played)
    hero = structs.replace(before.figure, health=health.get(HERO, before.figure.health))
    view = (
        structs.replace(after, foes=foes)
        if is_over
        else structs.replace(before, foes=foes, figure=hero)
    )
    battle = structs.replace(
        battle,
        opponents=tuple(sides[foe.slot] for foe in foes),
        incoming=battle.incoming if foes and HERO not in health else 0,
    )
    return InSight(view, battle, is_over=is_over)
