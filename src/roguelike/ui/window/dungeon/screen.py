"""Playing and replaying a lone hero's game, and its list of actions."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from itertools import takewhile
from math import ceil

from msgspec import structs

from roguelike.content.palette import TILE
from roguelike.ecs.messages import Message
from roguelike.modes.registry import guide_of
from roguelike.systems.events.triggering import EventTriggered
from roguelike.text.prose import sentence
from roguelike.ui.session.playing import Session
from roguelike.ui.window.dungeon.forecast import draw_forecast
from roguelike.ui.window.dungeon.kind import DungeonKind
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.play.ending import Restarts
from roguelike.ui.window.play.layout import GAP, Panels
from roguelike.ui.window.play.options import (
    COMPASS_WIDTH,
    Choose,
    Compass,
    draw_option,
    draw_vacant,
    keys_of,
    short_item_name,
)
from roguelike.ui.window.play.playing import Play
from roguelike.ui.window.play.popups import CardPopup, WaysPopup
from roguelike.ui.window.play.replay import ReplayScreen
from roguelike.ui.window.play.screen import ButtonPlaces
from roguelike.ui.window.play.tips import action_tip
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import Bindings
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.transitions import STAY, Next, Press
from roguelike.ui.window.toolkit.widgets import Option, button, caption
from roguelike.view import Action, View

_FIGHT_ON = "Fight on\nAttacks the best target until you are hurt or something changes."
_BREAKS = ("flee", "rest")
"""These stay in the last row, so that an extra click on the list cannot hit them."""
_ELSEWHERE = (*_BREAKS, "use", "show", "answer")
_LEAST_ROWS, _GAP = 3, 2
_FORECAST_WIDTH = 17
"""In units."""


class DungeonPlay(Play):
    kind: DungeonKind = DungeonKind()

    def __init__(self, context: Context, session: Session, restarts: Restarts) -> None:
        super().__init__(context, session, restarts)
        self._is_offer_due = self.view.card is not None and not self.view.card.stays
        """Whether to open what the room offers, once nothing moves."""

    @property
    def question(self) -> Hashable:
        """Walking from one quiet room to the next is all one question."""
        view = self.view
        halted = view.foes or view.room.riddle or view.card or not any(e.way for e in self.actions)
        return (view.position, bool(view.foes), bool(self.actions), view.card) if halted else None

    @property
    def directions_are_risky(self) -> bool:
        return any(action.verb == "avoid" for action in self.actions)

    def after(self, messages: Sequence[Message]) -> Next:
        kinds = {each.kind for each in messages}
        self._is_offer_due = "event" in kinds
        if popup := self._card_with_results(messages) or self._dead_end(messages):
            return popup
        if "map" in kinds:
            return self.open_map()
        return self.end() if "escape" in kinds else None

    def _dead_end(self, messages: Sequence[Message]) -> Next:
        """The offer to start again, if these messages say that the game cannot be won."""
        text = next((each.text for each in messages if each.kind == "dead end"), "")
        if not text or self.session.outcome is not None:
            return None
        again = [Option("Start again on the same seed", self.restart, ("Y",))]
        return Dialog(self.context, self.mode, "A dead end", text, again, "Play on", cautious=True)

    def _card_with_results(self, messages: Sequence[Message]) -> Next:
        """The card of an event that these messages have settled, if there is one."""
        kinds = [each.kind for each in messages]
        met = [each.card for each in messages if isinstance(each, EventTriggered)]
        if self.before.card and kinds[:1] in (["choice"], ["trial"]):
            card, first = self.before.card, 0
        elif met and not (met[0].ways or met[0].stays):
            card, first = met[0], kinds.index("event") + 1
        else:
            return None
        results = takewhile(lambda message: message.kind != "battle", messages[first:])
        # The card plays its own dice, and no sound may tell their result first.
        self.playback.finish()
        self.context.take_sounds()
        return CardPopup(self.context, self.mode, card, self.view.figure, [*results], None).begin()

    def _open_event(self) -> Next:
        """Shows the card of the event here, with the hero's numbers that bear on it."""
        view = self.view
        if view.card is None or not self.actions:
            return None
        stats = {way.stat: view.stats[way.stat] for way in view.card.ways if way.stat}
        stats["health"] = view.figure.health
        if view.outfit:
            stats["treasure"] = view.treasure
        hero = structs.replace(view.figure, stats=stats)
        return WaysPopup(self.context, self.mode, view.card, hero, self.act, None).begin()

    def touch(self) -> Next:
        return self._open_event()

    def _open_first_offer(self) -> Next:
        return self._open_event()

    def _opens_offer(self) -> bool:
        return self._is_offer_due and self.playback.current is None

    def wake_at(self) -> float | None:
        return self.context.now if self._opens_offer() else super().wake_at()

    def wake(self) -> Next:
        if not self._opens_offer():
            return super().wake()
        self._is_offer_due = False
        if self.before.card:
            self.catch_up()
        return self._open_first_offer() or STAY

    def press_for(self, code: str) -> Press | None:
        is_for_the_card = self.view.card and self.actions and code in self.context.keys.of("roll")
        return self._open_first_offer if is_for_the_card else super().press_for(code)

    def extra_options(self) -> list[Option]:
        keys, (view, actions, _) = self.context.keys, self.offered()
        shows = {each.target: each for each in actions if each.verb == "show"}
        buttons = [
            Option(sentence(what), partial(self.choose, view, action), keys.of(action.id))
            for what, action in shows.items()
        ]
        if view.map is not None and "map" not in shows:
            buttons.insert(0, Option("Map", self.open_map, keys.of("show map")))
        return buttons

    def answers(self) -> dict[str, Option]:
        view, actions, _ = self.offered()
        codes = keys_of(actions, self.context.keys, view)
        return {
            each.id: Option(
                each.label, partial(self.choose, view, each), codes[each.id], action_tip(each)
            )
            for each in actions
            if each.verb == "answer"
        }

    def fill(self, frame: Frame, panels: Panels) -> None:
        self.kind.draw_panels(self, frame, panels)
        if self.playback.undecided and self.playback.has_arrived:
            met = [each.text for each in self.playback.messages if each.kind == "battle"]
            words, colour = met[0] if met else "Look out!", frame.theme.bad
            frame.text(panels.options, words, colour, size=frame.line + 8, align="centre")
        else:
            self._options(frame, panels.options)
        self.offer_ending(frame, panels.options)

    def _options(self, frame: Frame, box: Box) -> None:
        """The compass and the list never share a place, so an extra click cannot start a fight."""
        unit, keys, (view, actions, places) = frame.unit, self.context.keys, self.offered()
        if not actions:
            return
        choose, walks = partial(self.choose, view), [e for e in actions if e.way]
        # Only a game in which one can walk out of a fight needs both boxes at once.
        needs_both = "avoid" in guide_of(view.mode).verbs
        forecast, rest = box.cut_right(_FORECAST_WIDTH * unit, GAP)
        compass, rest = (rest if needs_both else box).cut_right(COMPASS_WIDTH * unit, GAP)
        forecast = forecast if needs_both else compass
        if needs_both or not walks:
            draw_forecast(frame, forecast, view)
        if walks or (view.room.doors and view.forecast is None):
            Compass(frame, view, walks, choose, keys).draw(compass)
        elif not view.room.doors and view.forecast is None:
            rest = box
        # Any input stops the fighting, so Stop has nothing left to do.
        go_on = ("Stop", lambda: None) if self.fighting_on else ("Fight on", self.fight_on)
        fight_on = Option(*go_on, keys.of("roll"), _FIGHT_ON)
        spare = _draw_option_list(frame, rest, view, actions, places, choose, keys, fight_on)
        if spare is not None and walks:
            _ask_the_way(frame, spare, view)


class DungeonReplay(ReplayScreen):
    kind: DungeonKind = DungeonKind()

    def fill(self, frame: Frame, panels: Panels) -> None:
        self.kind.draw_panels(self, frame, panels)
        forecast, rest = panels.options.cut_right(_FORECAST_WIDTH * frame.unit, GAP)
        draw_forecast(frame, forecast, self.offered()[0])
        self.draw_choice(frame, self.draw_controls(frame, rest))


def _ask_the_way(frame: Frame, box: Box, view: View) -> None:
    rooms = "" if view.map is None else " or a room"
    stair = " or the stair" if any(door.is_stair for door in view.room.doors) else rooms
    how = f"Click a door{stair}, or press a direction's key."
    how = frame.hint(how, "Walk with the D-pad. {previous} and {next} choose a button.")
    riddle = "Answer the riddle, or come back to it later."
    riddle = frame.hint(riddle, "{previous} and {next} choose an answer, and the D-pad walks on.")
    caption(frame, box, riddle if view.room.riddle else f"Which way? {how}", frame.theme.faint)


def _draw_option_list(
    frame: Frame,
    box: Box,
    view: View,
    actions: Sequence[Action],
    places: ButtonPlaces,
    choose: Choose,
    keys: Bindings,
    fight_on: Option,
) -> Box | None:
    """Draws the actions, items, flee and rest. Returns the free space if the list is empty.

    Only what can be done now is drawn. The rest keep their places, so that no button moves.
    """
    codes, listed = keys_of(actions, keys, view), _rows(actions, places)
    fixed = 2 if places.items else 1
    most = box.h // (frame.line + 6) - fixed
    columns = max(1, min(ceil(len(listed) / most), 3))
    needed = ceil(len(listed) / columns)
    rows = box.grid(1, max(_LEAST_ROWS, needed + fixed), _GAP)
    area = box.cut_top(rows[-fixed].y - _GAP - box.y)[0]
    cells = area.grid(columns, needed if view.foes and needed else len(rows) - fixed, _GAP)
    for action, cell in zip(listed, cells, strict=False):
        if action is None:
            draw_vacant(frame, cell, "Slain", "skull")
            continue
        label = action.title if action.verb == "choose" else ""
        if columns > 1 and action.slot is not None:
            action = structs.replace(action, title=sentence(action.target), notes=())
        draw_option(frame, cell, action, choose, codes[action.id], label)
    if places.items:
        _draw_items(frame, rows[-2], view, actions, places.items, choose, codes)
    breaks = [verb for verb in _BREAKS if verb in guide_of(view.mode).verbs] or _BREAKS
    first, others = rows[-1].cut_left(box.w * (0.5 if len(breaks) == 1 else 0.37), _GAP)
    if any(action.verb == "attack" for action in actions):
        button(frame, first, *fight_on, name="fight on")
    for verb, cell in zip(breaks, others.grid(len(breaks), 1, _GAP), strict=True):
        if action := next((each for each in actions if each.verb == verb), None):
            draw_option(frame, cell, action, choose, codes[action.id])
    if listed:
        return None
    return area if places.items or any(each.verb in _BREAKS for each in actions) else box


def _rows(actions: Sequence[Action], places: ButtonPlaces) -> list[Action | None]:
    """Each monster keeps its row, and the dead leave theirs empty."""
    listed = [action for action in actions if not (action.way or action.verb in _ELSEWHERE)]
    # An event's ways keep the order of their numbers, and come first.
    listed.sort(key=lambda action: action.target if action.verb == "choose" else "other")
    aimed = {each.slot: each for each in listed if each.slot is not None}
    attacks = [aimed.get(slot) for slot in places.slots] if aimed else []
    return [*attacks, *(each for each in listed if each not in attacks)]


def _draw_items(
    frame: Frame,
    box: Box,
    view: View,
    actions: Sequence[Action],
    names: Sequence[str],
    choose: Choose,
    codes: Mapping[str, tuple[str, ...]],
) -> None:
    uses = {action.target: action for action in actions if action.verb == "use"}
    things = {thing.name: thing for thing in view.inventory}
    for name, cell in zip(names, box.grid(len(names), 1, _GAP), strict=True):
        if (action := uses.get(name)) is None:
            continue
        room = cell.w - 5 * frame.unit - (TILE if cell.h < 2 * TILE else 2 * TILE)
        labels = action.label, sentence(name), short_item_name(name)
        label = next((each for each in labels if width_of(each, frame.line) <= room), "")
        press, icon, tip = partial(choose, action), things[name].picture, action_tip(action)
        button(frame, cell, label, press, codes[action.id], name=action.id, icon=icon, tip=tip)
