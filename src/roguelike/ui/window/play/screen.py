"""The base of every screen that shows a game, whether it is played or watched."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from roguelike.ecs.messages import Message
from roguelike.grid.directions import Cell
from roguelike.ui.session.shown_game import ShownGame
from roguelike.ui.window.menus.page import below_bar, game_titles, top_bar
from roguelike.ui.window.play.kind import PlayKind, Scene
from roguelike.ui.window.play.log import WholeLog, draw_log, draw_note, last_first
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import Option, Scroll, panel
from roguelike.view import Action, Thing, View


class ButtonPlaces(NamedTuple):
    """Which button goes where, so that none moves under the pointer during a fight."""

    slots: tuple[int, ...] = ()
    """The slots of all the monsters that began this battle, in the order of their rows."""
    items: tuple[str, ...] = ()
    """The items that have a place in this room. It is left empty while one cannot be used."""


def places_after(
    old: ButtonPlaces, before: View | None, view: View, actions: Sequence[Action]
) -> ButtonPlaces:
    stayed = before is not None and before.position == view.position
    fighting_on = stayed and before is not None and bool(before.foes)
    slots, living = old.slots, [foe.slot for foe in view.foes]
    if living and not (fighting_on and set(living) <= set(slots)):
        aimed = [action.slot for action in actions if action.slot is not None]
        slots = tuple(dict.fromkeys(aimed + living))
    usable = [action.target for action in actions if action.verb == "use"]
    waiting = [thing.name for thing in view.inventory if living and _may_become_usable(thing)]
    kept = old.items if stayed else ()
    return ButtonPlaces(slots, tuple(dict.fromkeys([*kept, *usable, *waiting])))


def _may_become_usable(thing: Thing) -> bool:
    """In a fight, a wound may make a drink usable, and a potion a weapon that needs strength."""
    return bool(thing.heals or thing.hotkey) and not thing.bypasses and thing.note != "in use"


class Panels(NamedTuple):
    stage: Box
    side: Box
    options: Box


class GameScreen(Screen):
    kind: PlayKind
    steers = True

    def __init__(self, context: Context, source: ShownGame) -> None:
        super().__init__(context, source.mode)
        self.source = source
        self.scroll = Scroll(from_end=True)
        self.advice = ""
        self.refused = False
        """Whether the advice says why a key did nothing, which matters more than the last dice."""
        self.catch_up()

    def catch_up(self) -> None:
        """Shows the game as it stands, with no playback."""
        self.view, self.actions = self.source.view(), self.source.actions()
        self.places = places_after(ButtonPlaces(), None, self.view, self.actions)
        # These stay in sight until the last action's dice have landed.
        self.before, self.actions_before, self.places_before = self.view, self.actions, self.places
        self.playback = Playback(self.context)
        self.place_mood = self.kind.place_mood(self.view)

    def show(self, messages: Sequence[Message], speed: float = 1) -> None:
        """Plays back the action that has just been taken."""
        self.before, self.actions_before, self.places_before = self.view, self.actions, self.places
        self.view, self.actions = self.source.view(), self.source.actions()
        self.places = places_after(self.places, self.before, self.view, self.actions)
        self.playback = Playback(self.context, messages, speed)
        self.place_mood = self.kind.place_mood(self.view)
        self.scroll.offset = 0

    def offered(self) -> tuple[View, list[Action], ButtonPlaces]:
        """The view, actions and places for the buttons: the old ones until the dice land."""
        if self.playback.undecided:
            return self.before, self.actions_before, self.places_before
        return self.view, self.actions, self.places

    @property
    def game_view(self) -> View:
        return self.view

    @property
    def mood(self) -> str:
        return self.kind.mood(self.view) or super().mood

    @property
    def scene(self) -> Scene:
        return self.kind.scene(self.before, self.view, self.playback)

    def fill(self, frame: Frame, panels: Panels) -> str:
        """Draws all but the log and the top bar, and returns any advice that it has shown."""
        raise NotImplementedError

    def bar_options(self) -> list[Option]:
        raise NotImplementedError

    def answers(self) -> dict[str, Option]:
        """The buttons that answer a riddle, by their actions' ids."""
        return {}

    def walk_to(self, goal: Cell) -> Next:
        """A click on a room. This and the three below do nothing for someone who only watches."""
        return None

    def touch(self) -> Next:
        """A click on what stands in the room."""
        return None

    def go_through(self, seen: View, direction: str) -> Next:
        return None

    def aim_at(self, seen: View, slot: int, verb: str = "attack") -> Next:
        return None

    def open_log(self) -> Next:
        return WholeLog(self.context, self.kind, self.view, self.source.log)

    def draw(self, frame: Frame) -> None:
        unit = frame.unit
        bottom, top = below_bar(frame).cut_bottom(16 * unit)
        side, stage = top.cut_right(35 * unit)
        options, log = bottom.cut_left(max(70 * unit, bottom.w * 11 // 20))
        panel(frame, options)
        said = self.fill(frame, Panels(stage, side, options.inset(7)))
        self.draw_latest(frame, log, self.advice if self.advice != said else "")
        top_bar(frame, self.bar_options(), *game_titles(self.view))

    def draw_latest(self, frame: Frame, box: Box, advice: str = "") -> None:
        """The end of the log, as far as it has been played back."""
        view, source = self.view, self.source
        held_back = len(self.playback.messages) - len(self.playback.told)
        lines = last_first(source.log, view.goal, held_back)
        fresh = len(source.latest) - held_back if source.log else 1
        log = panel(frame, box).inset(0, -2)
        if advice and not self.playback.undecided:
            log = draw_note(frame, log, advice)
        draw_log(
            frame, log, lines, self.scroll, frame.small, fresh, partial(self.kind.log_tone, view)
        )
