"""How a game is told. The screen-reader setting has a narrator of its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from roguelike.ecs.messages import Message
from roguelike.ui.session.mansion import coming_in_words
from roguelike.ui.session.playing import Session
from roguelike.ui.text import hints, placing, scene, showing
from roguelike.ui.text.terminal import Terminal
from roguelike.view import Action


class Narrator(ABC):
    """Chooses the words and the options' numbers. It takes no action."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._session = session

    @abstractmethod
    def introduce(self) -> None:
        """Says the goal, and who plays."""

    @abstractmethod
    def recall(self) -> None:
        """Says the last action of a game that was taken up from its save."""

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
        self._room: object = None
        self._explained: set[str] = set()

    def introduce(self) -> None:
        say, view = self._terminal.say, self._session.view()
        say(view.goal)
        self._terminal.say_all(scene.sheet_in_words(view))
        say("Type an option's number or its words. Type help for the rules and commands.")

    def recall(self) -> None:
        self._room = None
        self.tell(())

    def hand_over(self, pacing: bool) -> None:
        say, view = self._terminal.say, self._session.view()
        assert view.table
        seat = view.table.seats[view.figure.slot]
        told = [line.text for line in self._session.latest if line.kind == "turn"]
        whose = told[-1] if told else f"{view.player} is to move."
        who = "The computer plays." if seat.bot else f"Over to player {view.figure.slot + 1}."
        skip = " Press Enter to skip ahead." if seat.bot and pacing else ""
        say()
        say(f"Turn {view.table.turns}. {whose} {who}{skip}", "heading")
        if not seat.bot:
            self._terminal.say_all(filter(None, [coming_in_words(view.table)]))
            self._terminal.say_all([view.goal] if view.table.haunt else [])

    def tell(self, messages: Sequence[Message]) -> None:
        # Whose turn it is opens the hand-over instead. Any turn before that one was lost.
        turns = [line for line in self._session.latest if line.kind == "turn"]
        lines = [line for line in self._session.latest if not (turns and line is turns[-1])]
        if self._session.view().battle:
            lines = [line for line in lines if line.kind not in placing.SHOWN_ANYWAY]
        showing.show_lines(self._terminal, lines)

    def catch_up(self) -> None:
        """Nothing is held back."""

    def prompt(self) -> None:
        view = self._session.view()
        # The same room is not described in every round of a fight.
        room = view.position, view.table and view.table.turns, *scene.room_in_words(view)
        if view.battle and isinstance(self._room, tuple) and set(room) <= set(self._room):
            room = self._room
        told = {line.kind for line in self._session.latest}
        showing.show_turn(self._terminal, self._session, room != self._room, told, self._explained)
        self._room = room

    def look(self) -> None:
        showing.show_turn(self._terminal, self._session)

    def numbered(self) -> dict[str, Action]:
        return {str(number): action for number, action in enumerate(self._session.actions(), 1)}

    def hint(self, typed: str) -> str:
        count = len(self._session.actions())
        how = f"Type a number from 1 to {count}" if count > 1 else "Type 1"
        return f"{hints.reason(self._session, typed)} {how}, help or quit.".lstrip()
