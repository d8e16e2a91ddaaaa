"""How a lone hero's game is shown: the room, the last dice, the forecast and the turn order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from roguelike.ecs.messages import Message
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.systems.items.loot import PickedUp
from roguelike.text.prose import percent, sentence
from roguelike.ui.session.help import FORECAST, boss_odds_in_words
from roguelike.ui.session.log import LogLine
from roguelike.ui.session.wording import odds_of
from roguelike.ui.window.dungeon.fighters import add_fighters, hero_foot
from roguelike.ui.window.play.dice import draw_tray
from roguelike.ui.window.play.kind import PlayKind, Scene
from roguelike.ui.window.play.labels import (
    draw_room_description,
    draw_room_name,
    label_fighters,
    label_things,
    offer_doors,
    offer_rooms,
)
from roguelike.ui.window.play.maps import draw_small_map
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.screen import GameScreen, Panels
from roguelike.ui.window.play.sidebar import draw_hero
from roguelike.ui.window.play.tips import VISITS
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import Option, button, caption, gauge, panel, slab, slot
from roguelike.ui.window.world.chamber import fixture_boxes
from roguelike.ui.window.world.picture import HERO, STILL, Motion, WorldPicture
from roguelike.ui.window.world.plans import CHAMBER
from roguelike.ui.window.world.stage import chamber_look, draw_rooms, room_corner
from roguelike.view import Door, FoggedMap, Sight, Thing, View

_STRIP = 72
"""Room for two rows of large dice."""
_FORECAST_TIP = (
    f"The forecast\n{FORECAST} With healing is the chance if you also drink when it is best. "
    "The cost is the health that you lose on average."
)
_BOSS_TIP = "It is exact, counts the roll for initiative, and assumes that you fight to the end."


class DungeonKind(PlayKind):
    always_shows_treasure = False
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
            return heading, f"{VISITS[sight]}."
        facts = "You are here, in a fight." if fighting else "You are here."
        return sentence(view.room.name or heading), facts

    def draw_panels(self, screen: GameScreen, frame: Frame, panels: Panels) -> tuple[Box, str]:
        """Draws the room, the strip under it and the side panel.

        Returns the free corner of the room, and the words in the strip.
        """
        scene = screen.scene
        view = scene.view
        strip, stage = panels.stage.cut_bottom(_STRIP + 4 * (frame.unit - 8))
        self.draw_room(screen, frame, stage, scene)
        corner = draw_room_name(frame, stage, view.room.name)
        if not (view.foes or screen.playback.undecided):
            for door in [door for door in view.room.doors if door.bosses][:1]:
                corner = _draw_boss_odds(frame, corner, door)
        # Once a fight's first blow has been chosen, the description makes way for the fighters.
        if not view.foes or any(line.kind == "story" for line in screen.source.latest):
            corner = draw_room_description(frame, corner, view.room.about)
        below = draw_hero(frame, panels.side, view, self.always_shows_treasure)
        draw_small_map(frame, self, below, view, screen.mood, screen.walk_to)
        panel(frame, strip, frame.theme.night)
        return corner, _strip(screen, frame, strip.inset(frame.unit, 3), view)

    def draw_room(self, screen: GameScreen, frame: Frame, box: Box, scene: Scene) -> None:
        view, playback = scene.view, screen.playback
        places = screen.places if view.position == screen.view.position else screen.places_before
        slots = places.slots if view.foes else ()
        world = draw_dungeon(frame.art, box, view, screen.mood, scene.motion, slots)
        frame.parts += world.layers
        if frame.pointer is None or world.rooms.cell_at(frame.pointer) != view.position:
            offer_rooms(frame, self, world, view, screen.walk_to, "world")
        else:
            frame.offer(Hotspot("this room", world.rooms.box_of(view.position), tab_stop=False))
        self.label_doors(frame, world, scene, partial(screen.go_through, view))
        label_things(frame, world, playback, screen.touch if self.fixtures_are_buttons else None)
        label_fighters(frame, world, view, playback, partial(screen.aim_at, view))
        untold = playback.messages[len(playback.told) :]
        if view.order and all(each.kind != "initiative" for each in untold):
            _draw_turn_order(frame, box, view, playback.current)

    def label_doors(
        self, frame: Frame, world: WorldPicture, scene: Scene, go: Callable[[str], Next]
    ) -> None:
        offer_doors(frame, self, world, scene.view, go)


def draw_dungeon(
    art: Art, box: Box, view: View, mood: str, motion: Motion = STILL, slots: Sequence[int] = ()
) -> WorldPicture:
    """`slots` are those of all the monsters that began the battle, so that the dead leave gaps."""
    goal = hero_foot(view)
    world, foot = draw_rooms(art, box, view, mood, motion, CHAMBER, chamber_look, goal)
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
    return structs.replace(
        view, figure=hero, foes=foes, order=order, treasure=after.treasure - pending
    )


def _strip(screen: GameScreen, frame: Frame, box: Box, view: View) -> str:
    """Draws the dice, or else the words that matter most here, and gives those."""
    room, theme = view.room, frame.theme
    if room.riddle and not view.foes:
        _draw_riddle(frame, box, room.riddle, screen.answers())
        return room.riddle
    more = Option("All dice", screen.open_log, screen.context.keys.of("log"))
    if not screen.refused and draw_tray(frame, box, screen.playback, theme.night, more):
        return ""
    shut = [f"{sentence(e.direction)} door. {e.why_shut}" for e in room.doors if e.why_shut]
    hazards = [each.about for each in room.fixtures if not each.note]
    told = screen.source.latest[: len(screen.source.latest) - len(screen.playback.coming)]
    news = (
        hazards
        or shut
        or [each.text for each in told if each.kind == "descend"]
        or [each.text for each in told if each.kind != "story"][-1:]
        or [screen.advice]
    )[0]
    words = screen.advice if screen.refused else news
    caption(frame, box, words or view.goal, theme.gold if words == screen.advice else None)
    return words


def _draw_riddle(frame: Frame, box: Box, question: str, answers: Mapping[str, Option]) -> None:
    """The answers stand beside their question, away from every other button."""
    if answers:
        grid, box = box.inset(0, 3).cut_right(box.w // 2, frame.unit)
        for (id, answer), cell in zip(answers.items(), grid.grid(2, 2, 3), strict=True):
            button(frame, cell, *answer[:3], name=id, tip=answer.tip)
    caption(frame, box, f"“{question}”", frame.theme.accent)


def draw_forecast(frame: Frame, box: Box, view: View) -> None:
    """Draws the chance to win the fight, in a box of its own."""
    slot(frame, box, frame.theme.button)
    frame.group(box.inset(frame.unit, 6), frame.theme.night, _odds, *_forecast_figures(view))
    frame.explain(box, _FORECAST_TIP)


def draw_small_forecast(frame: Frame, corner: Box, view: View) -> None:
    """Draws the forecast in a corner of the world, for when the compass needs its box."""
    _draw_odds_plate(frame, corner, *_forecast_figures(view), _FORECAST_TIP)


def _draw_boss_odds(frame: Frame, corner: Box, door: Door) -> Box:
    """Of several possible bosses it shows the best and the worst case, and its tip has each."""
    plain = [boss.forecast for boss in door.bosses]
    if len(plain) > 1:
        chances = [("At best", max(plain)), ("At worst", min(plain))]
    else:
        chances, healed = [("Chance to win", plain[0])], door.bosses[0].forecast_with_items
        if healed is not None and percent(healed) != percent(plain[0]):
            chances.append(("With healing", healed))
    tip = f"The boss's door\n{boss_odds_in_words(door)} {_BOSS_TIP}"
    return _draw_odds_plate(frame, corner, tuple(chances), f"Boss to the {door.direction}", tip)


def _draw_odds_plate(
    frame: Frame, corner: Box, chances: tuple[tuple[str, float], ...], footer: str, tip: str
) -> Box:
    """Draws chances at the top of a corner of the world. Returns the space below them."""
    top, rest = corner.cut_top(42 * len(chances) + 26, 2)
    box = top.cut_right(164)[0].moved(0, 2)
    frame.plate(box, frame.theme.night)
    frame.group(box.inset(6, 4), frame.theme.night, _odds, chances, footer)
    frame.explain(box, tip)
    return rest


def _forecast_figures(view: View) -> tuple[tuple[tuple[str, float], ...], str]:
    odds, chances = odds_of(view), [("Chance to win", view.forecast or 0)]
    if odds.with_items:
        chances.append(("With healing", view.forecast_with_items or 0))
    cost = "<0.1" if 0 < (view.expected_cost or 0) < 0.05 else f"≈{odds.cost}"
    return tuple(chances), f"Costs {cost} health" if odds.cost else ""


def _odds(frame: Frame, box: Box, chances: Sequence[tuple[str, float]], cost: str) -> None:
    words, box = box.cut_bottom(18 if box.h < 100 else frame.line + 4)
    frame.text(words, cost, frame.theme.faint, size=min(words.h, frame.line), align="centre")
    for (name, chance), place in zip(chances, box.grid(1, len(chances), 2), strict=True):
        colour, is_tall = frame.theme.for_chance(chance), place.h > 70
        bar, rest = place.inset(1).cut_bottom(10 if is_tall else 5, 1)
        if is_tall:
            label, number = rest.cut_top(frame.line + 4)
            frame.text(label, name, align="centre")
            frame.text(number, percent(chance), colour, size=48, align="centre")
        else:
            number, label = rest.cut_right(80)
            frame.text(label, name, size=16)
            frame.text(number, percent(chance), colour, size=32, align="right")
        gauge(frame, bar, chance, colour)


def _draw_turn_order(frame: Frame, stage: Box, view: View, acting: Message | None) -> None:
    """Draws the fighters in their order. The one who is acting is lit, or else the hero."""
    waiting = {foe.name: foe for foe in view.foes}
    # With many fighters the faces are halved, so that they stay clear of the north door.
    side = 36 if 56 + 38 * len(view.order) < stage.w // 2 - 56 else 22
    strip = Box(stage.x + 4, stage.y + 4, 54 + (side + 2) * len(view.order), 42)
    frame.plate(strip, frame.theme.night)
    frame.text(strip.cut_left(52)[0], "Turn\norder", frame.theme.faint, size=16, align="centre")
    now = view.player if acting is None or acting.kind != "attack" else acting.who
    for index, name in enumerate(view.order):
        figure = waiting.pop(name, view.figure)
        box = Box(strip.x + 52 + (side + 2) * index, strip.y + 3, side, 36)
        slab(frame, box, lit=name == now)
        frame.picture(figure.picture, box)
        tip = f"{sentence(name)}\nActs in place {index + 1} of each round, by initiative."
        frame.explain(box, tip, f"order {index}")
