"""A game as a screen reader should speak it."""

from collections.abc import Hashable, Sequence

from roguelike.ecs.messages import Message
from roguelike.ui.session.playing import Session
from roguelike.ui.text import hints, scene
from roguelike.ui.text.narrator import Narrator
from roguelike.ui.text.reader import numbers
from roguelike.ui.text.reader.brief import in_brief
from roguelike.ui.text.reader.facts import facts
from roguelike.ui.text.terminal import Terminal
from roguelike.view import Action


class BriefNarrator(Narrator):
    """Says only what is new, and holds messages back until they can be summed up."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        super().__init__(terminal, session)
        self._waiting: list[Message] = []
        self._kinds: set[str] = set()
        """The kinds of message that were told since the last prompt."""
        self._heard: set[Hashable] = set()
        self._described: set[str] = set()
        table = session.view().table
        self._bots = {seat.figure.name for seat in table.seats if seat.bot} if table else set()

    def introduce(self) -> None:
        view = self._session.view()
        self._terminal.say(view.goal)
        if view.table:
            self._terminal.say(scene.players_in_words(view.table))
        else:
            self._terminal.say_all(scene.sheet_in_words(view))
        # The sheet gives the hero's health, as a wound would.
        self._kinds = {"wound"}
        self._terminal.say("Press Enter to hear your options again. Type help for the commands.")

    def recall(self) -> None:
        lines = [line for line in self._session.latest if line.kind != "turn"]
        self._terminal.say_all(line.text for line in lines)
        self._kinds |= {line.kind for line in lines} - {"enter"}
        self._heard = set()

    def hand_over(self, pacing: bool) -> None:
        self.catch_up()
        view = self._session.view()
        if view.player not in self._bots:
            self._terminal.say(f"{view.player}'s turn.")

    def tell(self, messages: Sequence[Message]) -> None:
        self._waiting += messages
        self._kinds |= {message.kind for message in messages}

    def catch_up(self) -> None:
        lines = list(in_brief(self._waiting, self._bots, self._described))
        if lines and self._waiting[0].who in self._bots:
            lines = [" ".join(lines)]
        self._terminal.say_all(lines)
        self._waiting = []

    def prompt(self) -> None:
        self.catch_up()
        current = list(facts(self._session.view(), self._session.actions()))
        for fact in current:
            if fact.key not in self._heard and self._kinds.isdisjoint(fact.told_by):
                self._terminal.say(fact.text)
        self._heard, self._kinds = {fact.key for fact in current}, set()

    def look(self) -> None:
        self._heard, self._kinds = set(), set()
        self.prompt()

    def numbered(self) -> dict[str, Action]:
        by_number = numbers.numbered(self._session.view(), self._session.actions())
        return {str(number): action for number, action in by_number.items()}

    def hint(self, typed: str) -> str:
        meanings = {str(n): words for n, words in numbers.meanings(self._session.mode).items()}
        if meant := meanings.get(typed.removesuffix(".")):
            verb, _, target = meant.partition(" ")
            return self._session.refusal(verb, target) or f"You cannot {meant} now."
        return hints.reason(self._session, typed)
