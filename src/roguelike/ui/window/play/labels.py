"""What lies over the picture of the world: names, numbers and hotspots."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from roguelike.ecs.messages import Message
from roguelike.grid.directions import Cell
from roguelike.systems.battle.critical import CriticalRolled
from roguelike.systems.battle.shield import Blocked
from roguelike.systems.battle.wounds import Wounded
from roguelike.systems.items.loot import PickedUp
from roguelike.text.prose import sentence
from roguelike.ui.window.play.kind import PlayKind
from roguelike.ui.window.play.playback import Playback, fighter_of
from roguelike.ui.window.play.tips import figure_tip, thing_tip
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.transitions import Next, Press
from roguelike.ui.window.toolkit.widgets import tag
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import Figure, View

_SHORT = 10
"""Letters of a name that fit under a monster in a crowd."""


def draw_place_name(frame: Frame, stage: Box, name: str) -> Box:
    """Names the place at the top left of the world, and returns the box of that label."""
    return tag(
        frame, stage.x, stage.y, sentence(name), frame.theme.text, stage.inset(4), frame.line
    )


def offer_doors(
    frame: Frame, kind: PlayKind, world: WorldPicture, view: View, go: Callable[[str], Next]
) -> None:
    """Makes each door a hotspot. A click on one that is no way out says why."""
    for door in view.room.doors:
        box, press = world.doors[door.direction], partial(go, door.direction)
        tip = kind.door_tip(view, door)
        if frame.offer(Hotspot(door.name, box, press, tip=tip, tab_stop=False)):
            frame.outline(box, frame.theme.accent)


def offer_rooms(
    frame: Frame,
    kind: PlayKind,
    picture: WorldPicture,
    view: View,
    walk: Callable[[Cell], Next],
    name: str,
) -> None:
    """Each known room of the world or the map can be pointed at, and walked to."""
    frame.offer(Hotspot(name, picture.box, tab_stop=False, tracks=True))
    if frame.pointer is None or not picture.box.holds(frame.pointer):
        return
    cell = picture.rooms.cell_at(frame.pointer)
    tip, seen = kind.room_tip(view, cell), picture.rooms.box_of(cell).overlap(picture.box)
    if tip and seen:
        frame.offer(Hotspot(f"room {cell}", seen, partial(walk, cell), tip=tip, tab_stop=False))
        frame.outline(seen, frame.theme.text)


def label_things(
    frame: Frame, world: WorldPicture, playback: Playback, touch: Press | None = None
) -> None:
    for index, (thing, box) in enumerate(world.fixtures):
        frame.offer(Hotspot(f"fixture {index}", box, touch, tip=thing_tip(thing), tab_stop=False))
    for index, (thing, box) in enumerate(world.loot):
        frame.explain(box, thing_tip(thing), f"loot {index}")
    picked = [each for each in playback.told if isinstance(each, PickedUp)]
    for message, (_, box) in zip(picked, world.found, strict=False):
        gain = f"+{message.points or message.count}"
        y = box.bottom + 2 * world.scale
        tag(frame, box.middle[0], y, gain, frame.theme.gold, world.box, frame.small)


def label_fighters(
    frame: Frame, world: WorldPicture, view: View, playback: Playback, attack: Callable[[int], Next]
) -> None:
    frame.explain(world.hero, figure_tip(view.figure), "hero")
    for foe in view.foes:
        box, press = world.foes[foe.slot], partial(attack, foe.slot)
        if frame.offer(
            Hotspot(f"monster {foe.name}", box, press, tip=figure_tip(foe), tab_stop=False)
        ):
            frame.outline(box.inset(-2), frame.theme.accent)
    if world.scale > 1:
        _name_foes(frame, world, view.foes)
    message = playback.current
    if message is None or playback.tumble:
        return
    if (words := _floating_text(message)) and (over := world.box_of(fighter_of(message))):
        y = over.y - frame.line - round(playback.progress * 14)
        tag(frame, over.middle[0], y, words, frame.theme.gold, world.box, frame.line)


def _name_foes(frame: Frame, world: WorldPicture, foes: Sequence[Figure]) -> None:
    """Labels the monsters. The names shrink, and are then shortened, until none overlap."""
    feet = [world.foes[foe.slot].cut_bottom(0)[0].moved(0, 3 * world.scale + 1) for foe in foes]
    whole = [foe.name for foe in foes]
    short = [
        foe.kind.split()[-1][:_SHORT] + foe.name.lower().partition(foe.kind)[2] for foe in foes
    ]
    for names, size in ((whole, frame.small), (whole, 16), (whole, 12), (short, 12)):
        places = [
            f.centred(width_of(n, size) + 4, size + 2) for n, f in zip(names, feet, strict=True)
        ]
        if not any(first.overlap(second) for first, second in combinations(places, 2)):
            break
    for name, place in zip(names, places, strict=True):
        tag(frame, *place.middle, sentence(name), frame.theme.text, world.box, size)


def _floating_text(message: Message) -> str:
    """The word that rises above whoever a message is about."""
    match message:
        case Wounded():
            return f"-{message.amount}"
        case Blocked():
            return "Blocked"
        case CriticalRolled(succeeded=True):
            return "Critical!"
    return ""
