"""Playing and replaying a game of floors. The screen switches between rooms and dice battles."""

from collections.abc import Hashable, Sequence
from functools import partial

from roguelike.ecs.messages import Message
from roguelike.grid.directions import DOWN, WAYS, Cell
from roguelike.modes.registry import guide_of
from roguelike.text.prose import sentence, the_floor
from roguelike.ui.session.playing import Session
from roguelike.ui.window.descent.battle import draw_battle, draw_empty_arena
from roguelike.ui.window.descent.board import BattleBoard, BattleScene, battle_scene
from roguelike.ui.window.descent.controls import Controls
from roguelike.ui.window.descent.forge import ForgeSheet
from roguelike.ui.window.descent.hand import parts_of_watched_tray
from roguelike.ui.window.descent.kind import DescentKind, SignCompass, doors_to_battles
from roguelike.ui.window.descent.offers import (
    DropChoice,
    OfferSheet,
    RelicChoice,
    Shop,
    StairChoice,
)
from roguelike.ui.window.descent.route import FloorMap, floor_of, torch_cost
from roguelike.ui.window.dungeon.screen import DungeonPlay, DungeonReplay
from roguelike.ui.window.menus.book import Book
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.play.ending import Restarts
from roguelike.ui.window.play.options import draw_option, keys_of, short_item_name, way_out
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import REACTION, Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame, Hotspot, focus_toward
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.keys import ARROWS, DIGITS, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.transitions import STAY, Next, Press
from roguelike.ui.window.toolkit.widgets import Option, button
from roguelike.ui.window.world.stage import guess_beyond
from roguelike.view import FoggedMap, Hint, Sight, View

_ON_CARDS = ("take", "buy", "descend", "leave", "choose", "forge", "replace", "drop")
"""These are taken on a sheet of cards, and never by a key alone."""


class DescentPlay(DungeonPlay):
    kind = DescentKind()

    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        self.controls = Controls(context, self.act, self._show_refusal, session.why_not)
        super().__init__(context, session, restarts)
        self._board: BattleBoard | None = None
        """The battle as it was last drawn."""
        self._drawn_at = self._moment
        self._is_offer_due |= self._is_waiting
        self._fought_at = -REACTION
        """When a key or click was last meant for a battle."""

    def catch_up(self) -> None:
        super().catch_up()
        self.controls.follow(self.view, self.actions, self.places.slots)

    def show(self, messages: Sequence[Message], speed: float = 1) -> None:
        super().show(messages, speed)
        self.controls.follow(self.view, self.actions, self.places.slots)
        self.focus = None
        if self.before.battle:
            self._fought_at = self.context.now

    @property
    def _is_waiting(self) -> bool:
        """Whether a relic must be dropped, or a side replaced, before anything else."""
        return any(action.verb in ("drop", "replace") for action in self.actions)

    @property
    def battle_scene(self) -> BattleScene | None:
        return battle_scene(self.before, self.view, self.playback)

    @property
    def _hint(self) -> Hint | None:
        """The hint whose lesson is on the screen, once nothing moves."""
        if self.playback.current or self.refused:
            return None
        tips = guide_of(self.mode).tips
        return next((e for e in self.view.hints if tips[e.situation] == self._lesson), None)

    @property
    def question(self) -> Hashable:
        if battle := self.view.battle:
            return self.view.position, battle.round
        return "over" if self.battle_scene else super().question

    @property
    def is_dragging(self) -> bool:
        return self.controls.is_dragging

    def cancel_drag(self) -> None:
        self.controls.cancel_drag()

    @property
    def pad_focus(self) -> str | None:
        return self.controls.likeliest(hint.action if (hint := self._hint) else None)

    def focus_stops(self, buttons: list[Hotspot]) -> list[Hotspot]:
        """A die in hand is aimed, so the focus keeps to where it can go."""
        targets = {target.name for target in self.controls.moves}
        return [button for button in buttons if button.name in targets] or buttons

    @property
    def _moment(self) -> Hashable:
        played = self.session.revision, self.playback.index, self.before is self.view
        return played, self.advice, self.is_dragging

    @property
    def is_outdated(self) -> bool:
        """Never behind an event's card, where a new frame would give away the roll's result."""
        was_asked = self.before.card is not None and self.before.position == self.view.position
        return not was_asked and self._drawn_at != self._moment

    def _advise(self) -> None:
        super()._advise()
        self._lesson = self.advice

    def _show_refusal(self, reason: str) -> None:
        """Says why a press did nothing. With no reason, the lesson comes back."""
        self.advice, self.refused = reason or self._lesson, bool(reason)
        if not reason:
            self.focus = None

    def after(self, messages: Sequence[Message]) -> Next:
        kinds = [each.kind for each in messages]
        is_new = not {"relics", "relic", "event", "pedlar", "forge", "drop"}.isdisjoint(kinds)
        is_new |= any(action.verb == "drop" for action in self.actions)
        # An event that stays has been met before, and waits to be asked.
        can_take = any(e.verb in _ON_CARDS and e.verb != "choose" for e in self.actions)
        self._is_offer_due = is_new or (can_take and "enter" in kinds and not self._walk)
        popup = self._card_with_results(messages) or self._dead_end(messages)
        return popup or (self.end() if "escape" in kinds else None)

    def _offers(self) -> list[Option]:
        """The buttons that open the room's event, relics, forge, wares or stair."""
        view, context = self.view, self.context
        keys, wares = context.keys.of("roll"), floor_of(view).wares
        verbs = {action.verb for action in self.actions}
        if view.battle or not self.actions:
            return []
        if "drop" in verbs:
            return [Option("Drop a relic", partial(self._open, DropChoice), keys)]
        if view.card and not view.card.stays:
            return [Option("Choose", self._open_event, keys)]
        if "replace" in verbs:
            return [Option("Forge", partial(self._open, ForgeSheet), keys)]
        sheets: list[tuple[str, Press, object]] = [
            ("Relics", partial(self._open, RelicChoice), "take" in verbs),
            ("Choose" if "choose" in verbs else "Look", self._open_event, view.card),
            ("Forge", partial(self._open, ForgeSheet), "forge" in verbs),
            ("Wares", partial(self._open, Shop), any(ware.price for ware in wares)),
            ("Stair", partial(self._open, StairChoice), "leave" in verbs),
        ]
        # Relics may be left lying, so what else is here needs a key of its own.
        codes = iter((keys, context.keys.of("search")))
        return [
            Option(label, press, next(codes, ())) for label, press, is_here in sheets if is_here
        ]

    def coming_screens(self) -> Sequence[Screen]:
        """Relics that were won open as the battle is left."""
        if self._is_offer_due and [each.label for each in self._offers()[:1]] == ["Relics"]:
            return [RelicChoice(self.context, self.session, self.act, self._lesson)]
        return ()

    def _open(self, sheet: type[OfferSheet | ForgeSheet]) -> Next:
        """Opens a sheet of offers, which takes over the current tip."""
        lesson, self._lesson = self._lesson, ""
        self._show_refusal("")
        return sheet(self.context, self.session, self.act, lesson)

    def touch(self) -> Next:
        return offers[-1].press() if (offers := self._offers()) else None

    def _open_first_offer(self) -> Next:
        return offers[0].press() if (offers := self._offers()) else None

    def go(self, direction: str) -> Next:
        """A map's stair is taken as a door is, but for good, and so it asks first."""
        if direction != DOWN or (stair := way_out(self.actions, DOWN)) is None:
            return super().go(direction)
        down = Option("Go down", partial(self.act, stair.id), ("G", "Y"))
        question = f"Go down into {the_floor(floor_of(self.view).below[0].name)}?"
        return Dialog(
            self.context, self.mode, question, stair.about, [down], "Not yet", cautious=True
        )

    def open_map(self) -> Next:
        view = self.view
        assert view.map is not None
        return FloorMap(self.context, self.kind, view, view.map, self.walk_to)

    def steps_to(self, chart: FoggedMap, goal: Cell) -> list[str]:
        """A walk to a new room ends at its door, since going in has a price."""
        steps = super().steps_to(chart, goal)
        return steps[:-1] if len(steps) > 1 and chart.sight(goal) != Sight.VISITED else steps

    def allows_repeat(self, key: KeyPress) -> bool:
        """A held key stops at the door of a new room, as a walk does."""
        way = self.context.keys.command(key.code)
        is_new = any(door.direction == way and not door.explored for door in self.view.room.doors)
        return super().allows_repeat(key) and not is_new

    def menu_options(self) -> list[Option]:
        return [Option("The Book", partial(Book, self.context, self.view), ("B",))]

    def _opens_offer(self) -> bool:
        return super()._opens_offer() and self.battle_scene is None

    def _leave_battle(self, then: Press | None = None) -> Next:
        """Leaves the battle that is over. Cards that are due come before whatever was pressed."""
        if self.session.outcome is not None:
            return self.end()
        self.catch_up()
        return then() if then and not self._is_offer_due else STAY

    def intercept(self, event: Event) -> Next:
        if (taken := super().intercept(event)) is not None or self.explaining:
            return taken
        if not isinstance(event, KeyPress):
            return None
        if event.code in ESCAPE and self.controls.held is not None:
            self.controls.put_down()
            self._show_refusal("")
            return STAY
        return STAY if self._is_still_fighting(self.context.keys.meant(event.code)) else None

    def _is_still_fighting(self, code: str) -> bool:
        """The keys that strike also walk, so after a battle they count only after a pause."""
        now = self.context.now
        is_letter = code not in ARROWS and self.context.keys.command(code) in WAYS
        is_just_over = self.battle_scene and not self.view.battle
        if not (is_just_over and (is_letter or self.controls.press_for(code))):
            return False
        if code in DIGITS or now - self._fought_at < REACTION:
            self._fought_at = now
            return True
        return False

    def release(self, point: Point) -> Next:
        return self.controls.release(point, self._board.target_at(point) if self._board else None)

    def press_for(self, code: str) -> Press | None:
        keys = self.context.keys
        if self.view.battle:
            if code in ARROWS:
                return partial(self._aim, code)
            if code in keys.of("roll") + keys.of("end turn"):
                return self.controls.end_round
            return self.controls.press_for(code)
        press = self._press_in_room(code)
        return partial(self._leave_battle, press) if press and self.battle_scene else press

    def _press_in_room(self, code: str) -> Press | None:
        if code in DIGITS and any(action.verb in _ON_CARDS for action in self.actions):
            return None
        if code in self.context.keys.of("roll"):
            return self._open_first_offer
        return super().press_for(code)

    def _aim(self, arrow: str) -> None:
        """Moves the focus among the held die's targets, or with none held among the dice."""
        if (board := self._board) is None:
            return
        if self.controls.held is None:
            stops = [hotspot for hotspot in board.die_hotspots if hotspot.tab_stop]
        else:
            targets = [target for target in self.controls.moves if target in board.boxes]
            targets.sort(key=lambda target: (target.verb != "strike", board.boxes[target].x))
            stops = [Hotspot(target.name, board.boxes[target]) for target in targets]
        self.focus = focus_toward(stops, self.focus, WAYS[ARROWS[arrow]])

    def aim_at(self, seen: View, slot: int, verb: str = "attack") -> Next:
        """A monster in the world is clicked only while the hero is still walking in."""
        return None

    def extra_options(self) -> list[Option]:
        return super().extra_options() if self.offered()[1] else []

    def draw_parts(self, frame: Frame) -> None:
        self._drawn_at = self._moment
        if (scene := self.battle_scene) is None:
            self._board = None
            super().draw_parts(frame)
            for door in doors_to_battles(self.view):
                frame.draw_ahead(partial(draw_empty_arena, self, guess_beyond(self.view, door)))
            return
        if scene.is_won:
            frame.draw_ahead(super().draw_parts)
        onward = Option("See the ending" if self.session.outcome else "Go on", self._leave_battle)
        can_walk = self.actions and not (self._offers() or self.view.room.riddle)
        ways = partial(self._draw_ways, frame) if can_walk else None
        self._board = draw_battle(self, frame, scene, self.controls, onward, ways, self._hint)

    def _options(self, frame: Frame, box: Box) -> None:
        view, actions, _ = self.offered()
        if actions and not view.battle:
            self._draw_ways(frame, box)

    def _draw_ways(self, frame: Frame, box: Box) -> None:
        keys, (view, actions, _) = self.context.keys, self.offered()
        choose, codes = partial(self.choose, view), keys_of(actions, keys, view)
        walks = [action for action in actions if action.way]
        left, right = SignCompass(frame, view, walks, choose, keys).draw_cluster(box)
        task, rest = left.grid(1, 2, 2)
        offers = self._offers() if view is self.view else []
        stairs = [door for door in view.room.doors if door.is_stair]
        cells = task.grid(max(len(offers) + len(stairs), 1), 1, 2)
        for door in stairs:
            down = partial(self.go_through, view, door.direction)
            button(
                frame, cells[-1], "Go down", down, keys.of(DOWN), name="descend", tip=door.why_shut
            )
        for at, (offer, cell) in enumerate(zip(offers, cells, strict=False)):
            button(frame, cell, *offer, name=offer.label if at else "offer", chosen=not at)
        # Each item keeps its place, so that an extra click cannot use another.
        drink, tool = right.grid(1, 2, 2)
        drinks = [thing.name for thing in view.inventory if thing.heals]
        uses = {thing.name: tool for thing in view.inventory}
        uses |= zip(drinks, drink.grid(max(len(drinks), 1), 1, 2), strict=False)
        places = {"search": task, "traverse": task, "give": task, "rest": rest}
        for action in actions:
            place = uses[action.target] if action.verb == "use" else places.get(action.verb)
            if place:
                word = short_item_name(action.target) if action.verb == "use" else action.verb
                word += f": {cost}" if (cost := torch_cost(view, action)) else ""
                draw_option(frame, place, action, choose, codes[action.id], sentence(word))


class DescentReplay(DungeonReplay):
    kind = DescentKind()

    def draw_parts(self, frame: Frame) -> None:
        if not isinstance(scene := self.scene, BattleScene):
            super().draw_parts(frame)
            return
        board = draw_battle(self, frame, scene)
        _, controls = parts_of_watched_tray(board.regions.tray)
        self.draw_choice(frame, self.draw_controls(frame, controls))
