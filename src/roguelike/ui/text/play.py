"""One game in text mode, from wherever it stands to its ending."""

from contextlib import suppress

from roguelike.grid.directions import ways_along
from roguelike.messages.base import Message
from roguelike.prose import counted
from roguelike.storage.errors import SaveError, StaleGameError
from roguelike.storage.settings import load_settings, save_settings
from roguelike.ui.guidance import guidance
from roguelike.ui.luck import luck_in_words
from roguelike.ui.questions import character_of
from roguelike.ui.session import Session
from roguelike.ui.text import commands, hints, menu, places, reader_setting, showing
from roguelike.ui.text.narrator import FullNarrator, Narrator
from roguelike.ui.text.reader.narrator import BriefNarrator
from roguelike.ui.text.terminal import Terminal
from roguelike.ui.wording import GAME_TITLES, title_of
from roguelike.view import Outcome

_BOT_PAUSE = 0.6
_LEAVING = {"back", "menu"}


class TextGame:
    """Shows a session and feeds it the player's lines."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._session = session
        self._settings, notice = load_settings()
        if notice:
            terminal.say(notice, "bad")
        self._narrator = self._chosen_narrator()
        self._turn: int | None = None
        self._skipping = False
        self._news_from = len(session.log) - len(session.latest)

    def play(self) -> bool:
        """Plays until the game ends, which gives `True`, or the player leaves it for later."""
        session = self._session
        self._introduce()
        while session.outcome is None:
            self._hand_over()
            if not (self._bot_moves() if session.bot_to_move else self._player_moves()):
                break
        self._narrator.catch_up()
        if session.outcome is not None:
            self._show_ending(session.outcome)
        # Only an ending that has really gone out may be forgotten.
        self._terminal.flush()
        session.close()
        return session.outcome is not None

    def _chosen_narrator(self) -> Narrator:
        narrator = BriefNarrator if self._terminal.reader else FullNarrator
        return narrator(self._terminal, self._session)

    def _introduce(self) -> None:
        say, session, view = self._terminal.say, self._session, self._session.view()
        say()
        say(f"{GAME_TITLES[view.mode]}: {title_of(view)}, seed {view.seed}.", "heading")
        if session.outcome is None:
            self._narrator.introduce()
        if session.revision:
            say()
            say(f"Continuing after {counted(session.revision, 'action')}. The last one:")
            self._narrator.recall()
            self._offer_way_out()

    def _hand_over(self) -> None:
        table = self._session.view().table
        if table and table.turns != self._turn:
            self._turn = table.turns
            self._narrator.hand_over(self._is_pacing())

    def _is_pacing(self) -> bool:
        # Speech sets its own pace.
        return self._terminal.live and not self._terminal.reader and not self._skipping

    def _bot_moves(self) -> bool:
        """Takes the computer's action, unless the player leaves instead."""
        if self._is_pacing() and (typed := self._terminal.pause(_BOT_PAUSE)) is not None:
            if menu.normal(typed) in _LEAVING:
                return False
            self._skipping = True
        self._take(self._session.bot_action())
        return True

    def _player_moves(self) -> bool:
        """Answers lines until one of them acts, or leaves the game, which gives `False`."""
        terminal, session = self._terminal, self._session
        self._skipping = False
        self._narrator.prompt()
        self._guide()
        while (words := menu.normal(typed := terminal.ask())) not in _LEAVING:
            try:
                steps = self._actions_meant(typed)
            except places.NoWayError as error:
                terminal.say(str(error), "hint")
                continue
            if steps:
                self._news_from = len(session.log)
                self._take_while_quiet(steps)
                return True
            if words in reader_setting.SWITCHES:
                reader_setting.switch(terminal, reader_setting.SWITCHES[words])
                self._narrator = self._chosen_narrator()
                self._narrator.look()
            elif not commands.answer_command(
                terminal, session, self._narrator, typed, self._news_from
            ):
                terminal.say(self._narrator.hint(typed), "hint")
        return False

    def _actions_meant(self, typed: str) -> list[str]:
        """The one action that a line names, or the steps of its walk, or none."""
        session, words = self._session, menu.normal(typed)
        if action := self._narrator.numbered().get(typed.removesuffix(".")):
            return [action.id]
        for action in session.actions():
            if hints.SHORT_WAYS.get(words, words) in map(menu.normal, (action.id, action.label)):
                return [action.id]
        match words.split():
            case ["go", "to", first, *rest] | ["goto", first, *rest]:
                path = places.path_to(
                    session.view(), session.known_rooms(), " ".join([first, *rest])
                )
                ways = [way.word for way in ways_along(path)]
                if not self._is_possible(f"go {ways[0]}"):
                    raise places.NoWayError(self._why_shut(ways[0]))
                return [f"go {way}" for way in ways]
        return []

    def _is_possible(self, action: str) -> bool:
        return any(each.id == action for each in self._session.actions())

    def _why_shut(self, way: str) -> str:
        return self._session.refusal("go", way) or "You cannot walk just now."

    def _take_while_quiet(self, steps: list[str]) -> None:
        """Takes actions until they are done, or something happens besides entering a room."""
        for step in steps:
            if not self._is_possible(step):
                self._narrator.catch_up()
                self._terminal.say(self._why_shut(step.removeprefix("go ")), "hint")
                return
            if {message.kind for message in self._take(step)} != {"enter"}:
                return

    def _guide(self) -> None:
        seen = self._settings.hints_seen
        if found := guidance(self._session.view(), self._session.actions(), seen):
            self._terminal.say(f"Tip: {found[1]}", "hint")
            # A window may have changed the settings since they were loaded.
            self._settings, _ = load_settings()
            self._settings.hints_seen = sorted({*self._settings.hints_seen, *seen, found[0]})
            with suppress(SaveError):
                save_settings(self._settings)

    def _take(self, action: str) -> list[Message]:
        terminal, session, narrator = self._terminal, self._session, self._narrator
        try:
            messages = menu.retried(terminal, lambda: session.act(action))
        except StaleGameError as error:
            messages = []
            narrator.catch_up()
            terminal.say(str(error), "bad")
            terminal.say("The last action there:")
            narrator.recall()
        else:
            narrator.tell(messages)
        self._offer_way_out()
        if any(line.kind == "map" for line in session.latest):
            narrator.catch_up()
            showing.show_map(terminal, session, whole=False)
        terminal.say_all(session.store.take_notices(), "bad")
        return messages

    def _offer_way_out(self) -> None:
        if any(line.kind == "dead end" for line in self._session.latest):
            self._narrator.catch_up()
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
