"""One game in text mode, from wherever it stands to its ending."""

from contextlib import suppress

from roguelike.grid.directions import DIRECTIONS
from roguelike.modes.base.questions import Choice
from roguelike.prose import counted
from roguelike.storage.errors import SaveError, StaleGameError
from roguelike.storage.settings import load_settings, save_settings
from roguelike.ui.guidance import guidance
from roguelike.ui.luck import luck_in_words
from roguelike.ui.questions import character_of
from roguelike.ui.session import Session
from roguelike.ui.text import commands, hints, menu, scene, showing
from roguelike.ui.text.terminal import Terminal
from roguelike.ui.wording import GAME_TITLES, title_of
from roguelike.view import Outcome

_BOT_PAUSE = 0.6
_LEAVING = {"back", "menu"}
_SHORT_WAYS = {short: f"go {way.word}" for way in DIRECTIONS for short in (way.word[0], way.word)}


class TextGame:
    """Shows a session and feeds it the player's lines."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._session = session
        self._settings, notice = load_settings()
        if notice:
            terminal.say(notice, "bad")
        self._turn: int | None = None
        self._room: object = None
        self._skipping = False

    def play(self) -> bool:
        """Plays until the game ends, which gives `True`, or the player leaves it for later."""
        session = self._session
        self._introduce()
        while session.outcome is None:
            self._hand_over()
            action = self._bot_choice() if session.bot_to_move else self._player_choice()
            if action is None:
                break
            self._take(action)
        if session.outcome is not None:
            self._show_ending(session.outcome)
        # Only an ending that has really gone out may be forgotten.
        self._terminal.flush()
        session.close()
        return session.outcome is not None

    def _introduce(self) -> None:
        say, session, view = self._terminal.say, self._session, self._session.view()
        say()
        say(f"{GAME_TITLES[view.mode]}: {title_of(view)}, seed {view.seed}.", "heading")
        if session.outcome is None:
            say(view.goal)
            self._terminal.say_all(scene.sheet_in_words(view))
            say("Type an option's number or its words. Type help for the rules and commands.")
        if session.revision:
            say()
            say(f"Continuing after {counted(session.revision, 'action')}. The last one:")
            self._show_latest()

    def _hand_over(self) -> None:
        view = self._session.view()
        if view.table is None or view.table.turns == self._turn:
            return
        self._turn, seat = view.table.turns, view.table.seats[view.figure.slot]
        told = [line.text for line in self._session.latest if line.kind == "turn"]
        whose = told[-1] if told else f"{view.player} is to move."
        who = "The computer plays." if seat.bot else f"Over to player {view.figure.slot + 1}."
        skip = " Press Enter to skip ahead." if seat.bot and self._is_pacing() else ""
        self._terminal.say()
        self._terminal.say(f"Turn {self._turn}. {whose} {who}{skip}", "heading")
        if not seat.bot and any(other.insane for other in view.table.seats):
            self._terminal.say(view.goal)

    def _is_pacing(self) -> bool:
        return self._terminal.live and not self._skipping

    def _bot_choice(self) -> str | None:
        if self._is_pacing() and (typed := self._terminal.pause(_BOT_PAUSE)) is not None:
            if menu.normal(typed) in _LEAVING:
                return None
            self._skipping = True
        return self._session.bot_action()

    def _player_choice(self) -> str | None:
        terminal, session = self._terminal, self._session
        self._skipping = False
        # A screen reader should not read the same room out in every round of a fight.
        room = session.view().position, self._turn, *scene.room_in_words(session.view())
        showing.show_turn(terminal, session, with_room=room != self._room)
        self._room = room
        self._guide()
        options = [Choice(action.id, action.label) for action in session.actions()]
        while (words := menu.normal(typed := terminal.ask())) not in _LEAVING:
            if choice := menu.picked(options, _SHORT_WAYS.get(words, typed)):
                return choice.id
            if not commands.answer_command(terminal, session, typed):
                hint = f"{self._why_not(typed)} {menu.how_to_pick(options)}, help or quit."
                terminal.say(hint.lstrip(), "hint")
        return None

    def _why_not(self, typed: str) -> str:
        words, actions = menu.normal(typed), self._session.actions()
        if not words:
            return ""
        reason = hints.why_not(self._session, _SHORT_WAYS.get(words, words))
        return reason or menu.not_an_option(typed, (action.id for action in actions))

    def _guide(self) -> None:
        seen = self._settings.hints_seen
        if found := guidance(self._session.view(), self._session.actions(), seen):
            self._terminal.say(f"Tip: {found[1]}", "hint")
            # A window may have changed the settings since they were loaded.
            self._settings, _ = load_settings()
            self._settings.hints_seen = sorted({*self._settings.hints_seen, *seen, found[0]})
            with suppress(SaveError):
                save_settings(self._settings)

    def _take(self, action: str) -> None:
        terminal, session = self._terminal, self._session
        try:
            menu.retried(terminal, lambda: session.act(action))
        except StaleGameError as error:
            terminal.say(str(error), "bad")
            terminal.say("The last action there:")
            self._room = None
        self._show_latest()
        if any(line.kind == "map" for line in session.latest):
            showing.show_map(terminal, session, whole=False)
        terminal.say_all(session.store.take_notices(), "bad")

    def _show_latest(self) -> None:
        # Whose turn it is opens the hand-over instead.
        lines = (line for line in self._session.latest if line.kind != "turn")
        showing.show_lines(self._terminal, lines)
        if any(line.kind == "dead end" for line in self._session.latest):
            self._terminal.say("Type back to leave it. You can give it up under Saved games.")

    def _show_ending(self, outcome: Outcome) -> None:
        say, session = self._terminal.say, self._session
        say()
        for number, line in enumerate(outcome.summary):
            say(line, "" if number else "heading")
        if character := character_of(session.store, session.request):
            adventures = counted(character.adventures, "adventure")
            say(f"{character.name} now has {character.treasure} treasure from {adventures}.")
        for luck in outcome.luck:
            say(luck_in_words(luck))
        say(f"The seed was {session.view().seed}.")
