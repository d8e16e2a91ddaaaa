"""The game as far as the playback has told it, so that nothing runs ahead of the dice."""

from msgspec import structs

from roguelike.systems.battle.wounds import Wounded
from roguelike.systems.items.loot import PickedUp
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.world.motion import HERO, Motion
from roguelike.view import Figure, Thing, View


def has_arrived(playback: Playback) -> bool:
    """Whether a new room or a new battle is in sight, of which the earlier view knows nothing."""
    return any(each.kind in {"enter", "battle"} for each in playback.told)


def dungeon_so_far(before: View, after: View, playback: Playback) -> View:
    """What to show of a dungeon on the way from one view to the next."""
    if playback.current is None:
        return after
    arrived = has_arrived(playback)
    waiting = playback.undecided or any(each.kind == "enter" for each in playback.coming)
    dying = any(each.kind == "death" for each in playback.messages[playback.index :])
    scene = before if (waiting or dying) and not arrived else after
    # The hero strikes once in an action, and the survivors of a kill are numbered anew.
    killed = any(each.kind == "death" and not each.actor.player for each in playback.played)
    if arrived or killed:
        foes, order = after.foes, after.order
    else:
        foes, order = [_as_told(foe, False, playback) for foe in before.foes], before.order
    hurt = any(each.kind == "wound" and each.actor.player for each in playback.coming)
    hero = _as_told((before if waiting or hurt else after).figure, True, playback)
    pending = sum(each.points for each in playback.coming if isinstance(each, PickedUp))
    return structs.replace(
        scene, figure=hero, foes=foes, order=order, treasure=after.treasure - pending
    )


def motion_of(before: View, shown: View, playback: Playback) -> Motion:
    """What is in the middle of happening in a dungeon's room."""
    message, told = playback.current, playback.told
    picked = [each.thing for each in told if isinstance(each, PickedUp) and not shown.foes]
    found = tuple(Thing(each.name, each.picture, "") for each in picked)
    if message is None:
        return Motion(found=found)
    slots = {foe.name: foe.slot for foe in shown.foes}
    who = HERO if message.actor.player else slots.get(message.who)
    return Motion(
        playback.progress,
        walking_from=before.position if message.kind == "enter" else None,
        lunging=who if message.kind == "attack" else None,
        struck=who if message.kind == "wound" else None,
        dying=who if message.kind == "death" else None,
        found=found,
    )


def house_so_far(before: View, after: View, playback: Playback) -> tuple[View, Motion]:
    """A step is seen to its end, even if it ends the turn."""
    step = playback.current
    if playback.undecided:
        return before, Motion()
    if step is None or step.kind != "enter" or after.table is None:
        return after, Motion()
    seat = after.table.seats[before.figure.slot]
    if seat.figure.slot != after.figure.slot:
        room = structs.replace(after.room, name="", doors=[])
        after = structs.replace(after, figure=seat.figure, position=seat.position, room=room)
    return after, Motion(playback.progress, walking_from=before.position)


def _as_told(figure: Figure, player: bool, playback: Playback) -> Figure:
    """With the health that the last wound seen has left it."""
    for each in reversed(playback.told):
        if isinstance(each, Wounded) and (each.who, each.actor.player) == (figure.name, player):
            return structs.replace(figure, health=each.left)
    return figure
