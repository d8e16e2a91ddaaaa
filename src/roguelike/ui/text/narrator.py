"""How a game is told: the `Narrator` interface, and the narrator of ordinary text mode.

The one for screen readers is in `screen_reader.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from roguelike.ecs.messages import Message
from roguelike.ui.session.log import LogLine
from roguelike.ui.session.mansion import coming_in_words
from roguelike.ui.session.playing import Session
from roguelike.ui.text import floors, scene
from roguelike.ui.text.dice_battle import SHOWN_ANYWAY, options_in_words
from roguelike.ui.text.maps import legend, map_drawn, map_in_words, show_floors
from roguelike.ui.text.orders import why_nothing_happened
from roguelike.ui.text.terminal import Terminal, Tone
from roguelike.view import Action

_TONES: dict[str, Tone] = {
    "loot": "good",
    "gift": "good",
    "escape": "good",
    "victory": "good",
    "battle": "bad",
    "ambush": "bad",
    "haunt": "bad",
    "dead end": "bad",
    "event": "heading",
    **dict.fromkeys(("key", "sighted", "stun", "dawn"), "good"),
    **dict.fromkeys(("light", "crack", "fall"), "bad"),
}
"""The colour of a message, by its kind. Any other kind is shown uncoloured."""


class Narrator(ABC):
    """Tells a game in words, and numbers its options. It takes no action itself."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._session = session

    @abstractmethod
    def introduce(self) -> None:
        """Says the goal, and who plays."""

    @abstractmethod
    def recall(self) -> None:
        """Says the last action of a game that has been resumed."""

    @abstractmethod
    def hand_over(self, pacing: bool) -> None:
        """Opens a seat's turn."""

    @abstractmethod
    def tell(self, messages: Sequence[Message]) -> None:
        """Says what an action did, now or at the next `catch_up`."""

    @abstractmethod
    def catch_up(self) -> None:
        """Says whatever has been held back."""

    @abstractmethod
    def prompt(self) -> None:
        """Says what the player needs for the next choice."""

    @abstractmethod
    def look(self) -> None:
        """Says all that bears on the choice, heard before or not."""

    @abstractmethod
    def numbered(self) -> dict[str, Action]:
        """The actions by the numbers that take them."""

    @abstractmethod
    def hint(self, typed: str) -> str:
        """The answer to a line that is neither an option nor a command."""


class FullNarrator(Narrator):
    """Ordinary text mode: every die, and every option at every prompt."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        super().__init__(terminal, session)
        self._room: tuple[object, ...] = ()
        """The place, the turn and the lines of the room that was last described."""
        self._explained: set[str] = set()

    def introduce(self) -> None:
        say, view = self._terminal.say, self._session.view()
        say(view.goal)
        self._terminal.say_all(scene.sheet_in_words(view))
        say("Type an option's number or its words. Type help for the rules and commands.")

    def recall(self) -> None:
        self._room = ()
        self.tell(())

    def hand_over(self, pacing: bool) -> None:
        say, view = self._terminal.say, self._session.view()
        seat = view.seat
        assert view.table and seat
        told = [line.text for line in self._session.latest if line.kind == "turn"]
        whose = told[-1] if told else f"{view.player} is to move."
        who = "The computer plays." if seat.bot else f"Over to player {view.figure.slot + 1}."
        skip = " Press Enter to skip ahead." if seat.bot and pacing else ""
        say()
        say(f"Turn {view.table.turns}. {whose} {who}{skip}", "heading")
        if not seat.bot:
            say(coming_in_words(view.table))
            if view.table.haunt:
                say(view.goal)

    def tell(self, messages: Sequence[Message]) -> None:
        # `hand_over` says the last turn message. Any earlier one tells of a turn that was lost.
        turns = [line for line in self._session.latest if line.kind == "turn"]
        lines = [line for line in self._session.latest if not (turns and line is turns[-1])]
        if self._session.view().battle:
            lines = [line for line in lines if line.kind not in SHOWN_ANYWAY]
            # One line says who has the edge. `dice` and `log` still give its dice.
            lines = [
                replace(line, dice=()) if line.kind == "initiative" else line for line in lines
            ]
        show_lines(self._terminal, lines)

    def catch_up(self) -> None:
        """Nothing is held back."""

    def prompt(self) -> None:
        view = self._session.view()
        room = view.position, view.table and view.table.turns, *scene.room_in_words(view)
        # In a dice battle the lines are the monsters' rules, and losing one of those is no news.
        is_known = set(room) <= set(self._room) if view.battle else room == self._room
        told = {line.kind for line in self._session.latest}
        self._show_turn(not is_known, told, self._explained)
        if not is_known:
            self._room = room

    def look(self) -> None:
        self._show_turn(with_room=True, told=(), explained=set())

    def _show_turn(self, with_room: bool, told: Container[str], explained: set[str]) -> None:
        """Says the scene and the options. Each cost is said once, and then added to `explained`."""
        terminal, view, actions = self._terminal, self._session.view(), self._session.actions()
        terminal.say()
        if view.outfit and floors.is_waiting(actions):
            terminal.say_all(floors.waiting_in_words(view.outfit, actions, numbers=True))
            return
        if with_room and terminal.drawn and view.map and not view.monsters:
            terminal.say_all(map_drawn(view, view.map, columns=11, rows=9 if view.floor else 5))
        terminal.say(scene.status_in_words(view), "heading")
        if with_room:
            terminal.say_all(scene.room_in_words(view, told))
        terminal.say_all(scene.stakes_in_words(view, told))
        if view.battle:
            terminal.say_all(options_in_words(view, actions))
            return
        answers = [number for number, each in enumerate(actions, 1) if each.verb == "answer"]
        for number, action in enumerate(actions, 1):
            if answers and number == answers[-1] + 1:
                terminal.say("Or leave the riddle for later:")
            terminal.say(scene.option_in_words(number, action))
            cost = scene.cost_in_words(view, action)
            if cost and (cost not in explained or view.card):
                terminal.say(f"   {cost}")
                explained.add(cost)

    def numbered(self) -> dict[str, Action]:
        return {str(number): action for number, action in enumerate(self._session.actions(), 1)}

    def hint(self, typed: str) -> str:
        count = len(self._session.actions())
        how = f"Type a number from 1 to {count}" if count > 1 else "Type 1"
        return f"{why_nothing_happened(self._session, typed)} {how}, help or quit.".lstrip()


def show_lines(terminal: Terminal, lines: Iterable[LogLine], with_dice: bool = True) -> None:
    """Writes lines of the log, each followed by its dice."""
    for line in lines:
        terminal.say_in_pages(line.text, _TONES.get(line.kind, ""))
        for roll in line.dice if with_dice else ():
            terminal.say(f"  {scene.roll_in_words(roll)}", "faint")


def show_map(terminal: Terminal, session: Session, whole: bool) -> None:
    """The reply to `map`: the known rooms in words, and on a terminal as a drawing too."""
    view = session.view()
    if view.map is None:
        terminal.say(session.refusal("show", "map") or "There is no map to show.")
        return
    known = session.known_rooms()
    terminal.say_all(map_in_words(view, known, whole))
    if terminal.drawn:
        chart = known if whole else view.map
        show_floors(terminal, view, chart, rows=13)
        terminal.say(legend(view, chart), "faint")
