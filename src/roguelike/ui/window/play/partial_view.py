"""The game as far as the reel has told it, so that nothing on the screen runs ahead of the dice."""

from dataclasses import replace

from roguelike.messages.battle import Wounded
from roguelike.messages.items import PickedUp
from roguelike.ui.window.play.playback import Playback
from roguelike.view import Figure, View


def has_arrived(reel: Playback) -> bool:
    """Whether a new room or a new battle is in sight, of which the earlier view knows nothing."""
    return any(each.kind in {"enter", "battle"} for each in reel.told)


def dungeon_so_far(before: View, after: View, reel: Playback) -> View:
    """What to show of a dungeon on the way from one view to the next."""
    if reel.current is None:
        return after
    arrived = has_arrived(reel)
    waiting = reel.undecided or any(each.kind == "enter" for each in reel.coming)
    dying = any(each.kind == "death" for each in reel.messages[reel.index :])
    scene = before if (waiting or dying) and not arrived else after
    # The hero strikes once in an action, and the survivors of a kill are numbered anew.
    killed = any(each.kind == "death" and not each.actor.player for each in reel.played)
    if arrived or killed:
        foes, order = after.foes, after.order
    else:
        foes, order = [_as_told(foe, False, reel) for foe in before.foes], before.order
    hurt = any(each.kind == "wound" and each.actor.player for each in reel.coming)
    hero = _as_told((before if waiting or hurt else after).figure, True, reel)
    pending = sum(each.points for each in reel.coming if isinstance(each, PickedUp))
    return replace(scene, figure=hero, foes=foes, order=order, treasure=after.treasure - pending)


def _as_told(figure: Figure, player: bool, reel: Playback) -> Figure:
    """With the health that the last wound seen has left it."""
    for each in reversed(reel.told):
        if isinstance(each, Wounded) and (each.who, each.actor.player) == (figure.name, player):
            return replace(figure, health=each.left)
    return figure
