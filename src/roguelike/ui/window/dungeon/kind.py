"""How a lone hero's game is shown: the room, the last dice, the forecast and the turn order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from roguelike.content.palette import TILE
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.systems.items.loot import PickedUp
from roguelike.text.prose import sentence
from roguelike.ui.session.log import LogLine
from roguelike.ui.window.dungeon.fighters import add_fighters, hero_foot
from roguelike.ui.window.play.dice import draw_tray
from roguelike.ui.window.play.kind import PlayKind, Scene
from roguelike.ui.window.play.labels import (
    draw_place_name,
    label_fighters,
    label_things,
    offer_doors,
    offer_rooms,
)
from roguelike.ui.window.play.layout import Panels, is_tall
from roguelike.ui.window.play.maps import draw_small_map
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.screen import GameScreen
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.play.story import what_fits
from roguelike.ui.window.play.tips import VISITS
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.theme import Theme
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import (
    Line,
    Option,
    button,
    caption,
    slab,
    slot,
)
from roguelike.ui.window.world.chamber import fixture_boxes
from roguelike.ui.window.world.picture import HERO, STILL, Motion, WorldPicture
from roguelike.ui.window.world.plans import CHAMBER
from roguelike.ui.window.world.stage import chamber_look, draw_rooms, room_corner
from roguelike.view import FoggedMap, Sight, Thing, View

_ORDER = "Turn order"
_FACE = 2 * TILE + 4


class DungeonKind(PlayKind):
    fixtures_are_buttons = False
    """Whether a click on what stands in the room goes to `GameScreen.touch`."""

    def scene(self, before: View, after: View, playback: Playback) -> Scene:
        view = after if playback.current is None else _view_so_far(before, after, playback)
        picked = [e.thing for e in playback.told if isinstance(e, PickedUp) and not view.foes]
        found = tuple(Thing(each.name, each.picture, "") for each in picked)
        return Scene(view, replace(playback.motion(before.position), found=found))

    def log_tone(self, view: View, line: LogLine) -> str:
        """A wound or a death is bad news only if it is the hero's."""
        if line.kind not in ("wound", "death"):
            return ""
        return "bad" if line.who == view.player else "good" if line.kind == "death" else "text"

    def describe_room(self, view: View, fogged: FoggedMap, cell: Cell) -> tuple[str, str]:
        kind, sight = fogged.kind(cell), fogged.sight(cell)
        heading = f"{sentence(kind.word)} room" if kind else "Unknown room"
        fighting = cell == view.position and bool(view.foes)
        if kind == Kind.EMPTY and (fighting or sight == Sight.DANGER):
            heading = "Room with monsters"
        if cell != view.position:
            stair = f" A stair leads {fogged.stair(cell)}." if cell in fogged.stairs else ""
            return heading, f"{VISITS[sight]}.{stair}"
        facts = "You are here, in a fight." if fighting else "You are here."
        return sentence(view.room.name or heading), facts

    def place_name(self, view: View) -> tuple[str, str]:
        """The label at the top of the world, if any, and its tooltip."""
        return " · ".join(filter(None, (view.floor_name, sentence(view.room.name)))), ""

    def draw_panels(self, screen: GameScreen, frame: Frame, panels: Panels) -> None:
        """Draws the world, the strip and the side panel."""
        scene = screen.scene
        self.draw_room(screen, frame, panels.stage, scene)
        said = _draw_strip(self, screen, frame, panels.strip, scene.view)
        below = self.draw_sheet(frame, panels.side, scene.view)
        below = draw_small_map(frame, self, below, scene.view, screen.mood, screen.walk_to)
        screen.draw_latest(frame, below, said, _ORDER if scene.view.order else "")

    def draw_sheet(self, frame: Frame, side: Box, view: View) -> Box:
        """Draws all that is above the small map, and returns the space left."""
        return draw_hero(frame, side, view)

    def draw_goal(self, frame: Frame, box: Box, view: View) -> str:
        """Fills the strip while it has nothing more pressing. Returns the words that it used."""
        caption(frame, box.inset(0, 2), view.goal, frame.theme.faint)
        return view.goal

    def draw_room(self, screen: GameScreen, frame: Frame, box: Box, scene: Scene) -> None:
        view, playback = scene.view, screen.playback
        places = screen.places if view.position == screen.view.position else screen.places_before
        slots = places.slots if view.foes else ()
        scale = screen.world_scale(frame, box, CHAMBER, view)
        world = draw_dungeon(frame.art, box, scale, view, screen.mood, scene.motion, slots)
        frame.parts += world.layers
        frame.ahead += world.ahead
        if frame.pointer is None or world.rooms.cell_at(frame.pointer) != view.position:
            offer_rooms(frame, self, world, view, screen.walk_to, "world")
        else:
            frame.offer(Hotspot("this room", world.rooms.box_of(view.position), tab_stop=False))
        self.label_doors(frame, world, scene, partial(screen.go_through, view))
        is_clickable = self.fixtures_are_buttons or view.card
        label_things(frame, world, playback, screen.touch if is_clickable else None)
        label_fighters(frame, world, view, playback, partial(screen.aim_at, view))
        name, tip = self.place_name(view)
        if name:
            frame.explain(draw_place_name(frame, box, name), tip, "place")

    def label_doors(
        self, frame: Frame, world: WorldPicture, scene: Scene, go: Callable[[str], Next]
    ) -> None:
        offer_doors(frame, self, world, scene.view, go)


def draw_dungeon(
    art: Art,
    box: Box,
    scale: int,
    view: View,
    mood: str,
    motion: Motion = STILL,
    slots: Sequence[int] = (),
) -> WorldPicture:
    """`slots` are those of all the monsters that began the battle, so that the dead leave gaps."""
    goal = hero_foot(view)
    world, foot = draw_rooms(art, box, scale, view, mood, motion, CHAMBER, chamber_look, goal)
    corner = room_corner(CHAMBER, view.position)
    boxes = fixture_boxes(chamber_look(view, view.position))
    places = [world.on_screen(box.moved(*corner)) for box in boxes]
    world.fixtures = [(thing, place) for thing in view.room.fixtures for place in places]
    add_fighters(world, view, motion, slots, foot)
    return world


def _view_so_far(before: View, after: View, playback: Playback) -> View:
    """A mix of the two views, in which each part changes as its message is played."""
    arrived = playback.has_arrived
    waiting = playback.undecided or any(each.kind == "enter" for each in playback.coming)
    dying = any(each.kind == "death" for each in playback.messages[playback.index :])
    view = before if (waiting or dying) and not arrived else after
    # The hero strikes once in an action, and the survivors of a kill are numbered anew.
    if arrived or playback.slain:
        foes, order = after.foes, after.order
    else:
        foes, order = playback.survivors(before.foes), before.order
    hurt = any(each.kind == "wound" and each.actor.player for each in playback.coming)
    hero = playback.wounded((before if waiting or hurt else after).figure, HERO)
    pending = sum(each.points for each in playback.coming if isinstance(each, PickedUp))
    view = structs.replace(view, card=None) if foes else view
    return structs.replace(
        view, figure=hero, foes=foes, order=order, treasure=after.treasure - pending
    )


def _draw_strip(kind: DungeonKind, screen: GameScreen, frame: Frame, box: Box, view: View) -> str:
    """Draws the turn order and the dice, or else the words that matter most, and gives those."""
    room, theme, playback = view.room, frame.theme, screen.playback
    slot(frame, box, theme.button)
    box = box.inset(frame.unit, 1)
    if room.riddle and not view.foes:
        _draw_riddle(frame, box, room.riddle, screen.answers())
        return room.riddle
    if view.order:
        box = _draw_turn_order(frame, box, view, playback)
    if not screen.refused and draw_tray(frame, box, playback, theme.night):
        return ""
    words, colour = (screen.advice, theme.gold) if screen.refused else _room_text(view, theme)
    if not words:
        return kind.draw_goal(frame, box, view)
    caption(frame, *what_fits(screen, frame, box.inset(0, 2), sentence(room.name), words), colour)
    return words


def _room_text(view: View, theme: Theme) -> Line:
    """What is true of the room for as long as the hero stays. What happens goes in the log."""
    room = view.room
    hazards = [each.about for each in room.fixtures if not each.note]
    shut = [f"{sentence(e.name)}. {e.why_shut}" for e in room.doors if e.why_shut]
    if view.card and not hazards:
        return view.card.text, theme.accent
    if obstacles := hazards or shut:
        return obstacles[0], theme.text
    return room.about, theme.accent


def _draw_riddle(frame: Frame, box: Box, question: str, answers: Mapping[str, Option]) -> None:
    """The answers stand with their question, away from every other button."""
    if answers:
        inner = box.inset(0, 3)
        if is_tall(frame, box):
            grid, box = inner.cut_bottom(inner.h // 2)
        else:
            grid, box = inner.cut_right(inner.w // 2, frame.unit)
        for (id, answer), cell in zip(answers.items(), grid.grid(2, 2, 3), strict=True):
            button(frame, cell, *answer, name=id)
    caption(frame, box, f"“{question}”", frame.theme.accent)


def _draw_turn_order(frame: Frame, strip: Box, view: View, playback: Playback) -> Box:
    """Draws the fighters in their order, and returns the rest of the strip.

    The one who is acting is lit, or else the hero.
    """
    count, acting = len(view.order), playback.current
    if is_tall(frame, strip):
        box, rest = strip.inset(0, 2).cut_top(_FACE)
        label, row = box.cut_left(width_of(_ORDER, frame.small), frame.unit)
        pitch = _FACE + 2
    else:
        # With many fighters the faces are halved, which leaves the dice their room.
        pitch = _FACE + 2 if count * _FACE < strip.w // 4 else _FACE - TILE + 2
        box, rest = strip.cut_left(max(count * pitch, width_of(_ORDER, 16)), frame.unit)
        label, row = box.centred(box.w, _FACE + 20).cut_top(20)
    if any(each.kind == "initiative" for each in playback.messages[len(playback.told) :]):
        return rest
    frame.text(label, _ORDER, frame.theme.faint, size=frame.small)
    waiting = {foe.name: foe for foe in view.foes}
    now = view.player if acting is None or acting.kind != "attack" else acting.who
    for index, name in enumerate(view.order):
        place = Box(row.x + pitch * index, row.y, pitch - 2, _FACE)
        if name == now:
            slab(frame, place, lit=True)
        frame.picture(waiting.pop(name, view.figure).picture, place)
        tip = f"{sentence(name)}\nActs in place {index + 1} of each round, by initiative."
        frame.explain(place, tip, f"order {index}")
    return rest
