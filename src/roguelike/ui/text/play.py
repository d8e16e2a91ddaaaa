"""One game in text mode, from wherever it stands to its ending."""

from collections.abc import Iterable
from functools import partial

from roguelike.modes.base.request import Choice
from roguelike.storage.errors import StaleGameError
from roguelike.storage.settings import Settings, load_settings, peek_settings
from roguelike.text.names import name_key
from roguelike.text.prose import counted, listed
from roguelike.ui.session.help import guidance
from roguelike.ui.session.log import LogLine
from roguelike.ui.session.mansion import PACES, ROUTINE
from roguelike.ui.session.playing import Session
from roguelike.ui.session.standing import standing_lines, why_unranked
from roguelike.ui.session.wording import GAME_TITLES, setting_of
from roguelike.ui.text import commands, menu, orders
from roguelike.ui.text.maps import show_revealed
from roguelike.ui.text.menu import READER_SWITCHES, show_notices, switch_reader
from roguelike.ui.text.narrator import FullNarrator, Narrator, show_lines, show_map
from roguelike.ui.text.orders import SHORT_FORMS
from roguelike.ui.text.screen_reader import BriefNarrator
from roguelike.ui.text.terminal import Terminal
from roguelike.view import Outcome

_LEAVING = {"back", "menu"}
_FIGHT_TIP = "typed fight on", "Type f to fight on until you are hurt or something changes."
_SHORT_FORMS_TIP = "typed short forms", SHORT_FORMS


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
        """Plays until the game ends or the player leaves. Returns whether it ended."""
        session = self._session
        self._introduce()
        while session.outcome is None:
            self._hand_over()
            if not (self._bot_moves() if session.bot_to_move else self._player_moves()):
                break
        self._narrator.catch_up()
        if session.outcome is not None:
            self._show_ending(session.outcome)
        # The saved game is deleted next, so its ending must have been written out first.
        self._terminal.flush()
        session.ending_was_shown()
        session.close()
        return session.outcome is not None

    def _chosen_narrator(self) -> Narrator:
        narrator = BriefNarrator if self._terminal.reader else FullNarrator
        return narrator(self._terminal, self._session)

    def _introduce(self) -> None:
        say, session, view = self._terminal.say, self._session, self._session.view()
        say()
        author = f", by {view.author}" if view.author and view.intro else ""
        say(f"{GAME_TITLES[view.mode]}: {setting_of(view)}{author}, seed {view.seed}.", "heading")
        if not session.revision:
            show_lines(self._terminal, session.latest)
        if session.outcome is None:
            self._narrator.introduce()
            self._terminal.say_all(filter(None, [why_unranked(session)]))
        if session.revision:
            say()
            say(f"Continuing after {counted(session.revision, 'action')}. The last one:")
            self._narrator.recall()
            self._mention_dead_end()

    def _hand_over(self) -> None:
        table = self._session.view().table
        if table and table.turns != self._turn:
            self._turn = table.turns
            self._narrator.hand_over(self._is_pacing())

    def _is_pacing(self) -> bool:
        # Speech sets its own pace.
        return self._terminal.live and not self._terminal.reader and not self._skipping

    def _bot_moves(self) -> bool:
        """Takes the computer's action. Returns `False` if the player leaves instead."""
        seconds = pause_after(self._session.latest, self._settings)
        if self._is_pacing() and (typed := self._terminal.pause(seconds)) is not None:
            if menu.normal(typed) in _LEAVING:
                return False
            if self._seat_command(typed):
                return True
            self._skipping = True
        self._take(self._session.bot_action())
        return True

    def _player_moves(self) -> bool:
        """Answers lines until one takes an action. Returns `False` if the player leaves instead."""
        terminal, session = self._terminal, self._session
        self._skipping = False
        self._narrator.prompt()
        self._show_tip()
        while (words := menu.normal(typed := terminal.ask())) not in _LEAVING:
            view = session.view()
            is_order = self._seat_command(typed) or self._take_order(typed)
            if session.view() is not view:
                return True
            if is_order:
                continue
            if words in READER_SWITCHES:
                switch_reader(terminal, READER_SWITCHES[words])
                self._narrator = self._chosen_narrator()
                self._narrator.look()
            elif view.table and words.split()[:1] == ["pace"]:
                terminal.say(_set_pace(self._settings, words.removeprefix("pace").strip()))
            elif not commands.answer_command(
                terminal, session, self._narrator, typed, self._news_from
            ):
                terminal.say(self._narrator.hint(typed), "hint")
        return False

    def _seat_command(self, typed: str) -> bool:
        """Passes on a seat, or lists them. Returns whether the line asked for either."""
        table, (command, _, name) = self._session.view().table, typed.strip().partition(" ")
        if table is None or command.casefold() not in ("seat", "seats"):
            return False
        self._narrator.catch_up()
        seats = [Choice(each.figure.kind, each.figure.name) for each in table.seats]
        by_name = [each for each in seats if name_key(each.label) == name_key(name)]
        if len(meant := by_name or menu.choices_meant(seats, name.strip())) != 1:
            for number, seat in enumerate(table.seats, 1):
                player = "the computer" if seat.bot else "a person"
                self._terminal.say(f"Seat {number}: {seat.figure.name}, played by {player}.")
            self._terminal.say("Type seat and a name or a number to pass that seat on.", "hint")
            return True
        at = seats.index(meant[0])
        pass_on = partial(self._session.pass_seat, at, not table.seats[at].bot)
        try:
            self._terminal.say_all(each.text for each in menu.retried(self._terminal, pass_on))
        except StaleGameError as error:
            self._terminal.say(str(error), "bad")
        # The turn may now be somebody else's to play, so it is announced again.
        self._turn = None
        return True

    def _take_order(self, typed: str) -> bool:
        """Takes the actions that a line asks for. Returns whether the line was an order."""
        session, is_order = self._session, False
        try:
            for action in orders.actions_meant(session, self._narrator.numbered(), typed):
                if not is_order:
                    is_order, self._news_from = True, len(session.log)
                if not self._take(action):
                    break
        except orders.OrderError as error:
            self._narrator.catch_up()
            self._terminal.say(str(error), "hint")
            return True
        return is_order

    def _show_tip(self) -> None:
        seen, view = self._settings.hints_seen, self._session.view()
        tip = _SHORT_FORMS_TIP if view.battle else _FIGHT_TIP
        fight_tip = tip if view.foes and tip[0] not in seen else None
        if found := guidance(view, self._session.actions(), seen) or fight_tip:
            self._terminal.say(f"Tip: {found[1]}", "hint")
            seen.append(found[0])
            # A failure is not reported, as all that follows is that the tip is shown again.
            menu.change_settings("", hints_seen=sorted({*seen, *peek_settings().hints_seen}))

    def _take(self, action: str) -> bool:
        """Takes an action and narrates it. Returns `False` if another copy had moved on."""
        terminal, session, narrator = self._terminal, self._session, self._narrator
        try:
            messages = menu.retried(terminal, lambda: session.act(action))
        except StaleGameError as error:
            narrator.catch_up()
            terminal.say(str(error), "bad")
            terminal.say("The last action there:")
            narrator.recall()
            is_taken = False
        else:
            narrator.tell(messages)
            is_taken = True
        self._mention_dead_end()
        if any(line.kind == "map" for line in session.latest):
            narrator.catch_up()
            show_map(terminal, session, whole=False)
        show_notices(terminal, session.store)
        return is_taken

    def _mention_dead_end(self) -> None:
        if any(line.kind == "dead end" for line in self._session.latest):
            self._narrator.catch_up()
            self._terminal.say("Type back to leave it. You can give it up under Saved games.")

    def _show_ending(self, outcome: Outcome) -> None:
        say, session = self._terminal.say, self._session
        say()
        if outcome.epilogue:
            self._terminal.say_in_pages(outcome.epilogue)
            say()
        for number, line in enumerate(outcome.summary):
            say(line, "" if number else "heading")
        if revealed := session.revealed():
            show_revealed(self._terminal, session.view(), revealed)
        self._terminal.say_all(standing_lines(session))
        say(f"The seed was {session.view().seed}.")


def pause_after(lines: Iterable[LogLine], settings: Settings) -> float:
    """How many seconds to pause after the computer's action, so that its news can be read."""
    pace = PACES[settings.bot_pace]
    return pace.step + pace.reading_time(" ".join(e.text for e in lines if e.kind not in ROUTINE))


def _set_pace(settings: Settings, wanted: str) -> str:
    """Changes and saves the computer's pace. Returns the reply to the player."""
    # Text stays on the screen, so nothing here needs to wait.
    names = [name for name, pace in PACES.items() if not pace.waits]
    chosen = next((name for name in names if name == wanted), None)
    if chosen is None:
        return f"The computer's pace is {settings.bot_pace}. Type pace and {listed(names, 'or')}."
    settings.bot_pace = chosen
    notices = menu.change_settings("It holds only until you leave this game.", bot_pace=chosen)
    return " ".join([f"The computer's pace is now {chosen}.", *notices])
