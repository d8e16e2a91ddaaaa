"""The narrator for screen readers, which uses few words and says nothing twice.

It holds messages back until the next prompt, and then sums them up: a blow and its wound become
one sentence, and so does a walk. Any other message is said in its own `brief` wording.
"""

from collections.abc import Container, Hashable, Iterator, Sequence

from roguelike.ecs.messages import Message, called
from roguelike.systems.battle.combat import Attacked
from roguelike.systems.battle.critical import CriticalRolled
from roguelike.systems.battle.wounds import Died, Wounded
from roguelike.systems.exploration.room_memory import Entered
from roguelike.systems.exploration.room_names import RoomEntered
from roguelike.systems.haunt.stats import StatChanged
from roguelike.systems.items.loot import PickedUp
from roguelike.text.prose import counted, listed, sentence, the_room
from roguelike.ui.session.playing import Session
from roguelike.ui.text import scene
from roguelike.ui.text.narrator import Narrator
from roguelike.ui.text.orders import why_nothing_happened
from roguelike.ui.text.screen_reader_prompt import facts, meaning_of, numbered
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

    @property
    def _bots(self) -> set[str]:
        table = self._session.view().table
        return {seat.figure.name for seat in table.seats if seat.bot} if table else set()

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
        lines = list(_in_brief(self._waiting, self._bots, self._described))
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
        by_number = numbered(self._session.view(), self._session.actions())
        return {str(number): action for number, action in by_number.items()}

    def hint(self, typed: str) -> str:
        if meant := meaning_of(self._session.mode, typed.removesuffix(".")):
            words = f"{meant.verb} {meant.target}".rstrip()
            return self._session.why_not(meant) or f"You cannot {words} now."
        return why_nothing_happened(self._session, typed)


def _in_brief(
    messages: Sequence[Message], bots: Container[str], described: set[str]
) -> Iterator[str]:
    """The lines to say. The actions of the players in `bots` are cut shorter still.

    An item is described only the first time, and its kind is then added to `described`.
    """
    slain: set[str] = set()
    groups = _grouped(messages)
    rounds = sum(isinstance(each, Attacked) and each.actor.player for each in messages)
    if rounds > 1:
        yield f"{rounds} rounds."
        groups = _without_idle_blows(groups)
    for group in groups:
        first = group[0]
        if isinstance(first, Attacked):
            line = _blow(first, group[1:], slain)
        elif _is_step(first):
            line = _walk(group, first.who in bots)
        elif isinstance(first, StatChanged):
            line = _stats([each for each in group if isinstance(each, StatChanged)], bots)
        elif isinstance(first, PickedUp):
            is_known = first.thing.kind in described
            line = first.brief if is_known else first.text
            described.add(first.thing.kind)
        else:
            line = first.briefest if first.who in bots else first.brief
        if line:
            yield line


def _grouped(messages: Sequence[Message]) -> list[list[Message]]:
    groups: list[list[Message]] = []
    for message in messages:
        if groups and _belongs_with(groups[-1][0], message):
            groups[-1].append(message)
        else:
            groups.append([message])
    return groups


def _without_idle_blows(groups: list[list[Message]]) -> list[list[Message]]:
    """Several rounds without their misses, and with only the last of the hero's hits."""
    attacks = [group[0] for group in groups if isinstance(group[0], Attacked)]
    own_hits = [attack for attack in attacks if attack.hit and attack.actor.player]
    idle = [attack for attack in attacks if not attack.hit] + own_hits[:-1]
    return [group for group in groups if all(group[0] is not attack for attack in idle)]


def _belongs_with(first: Message, message: Message) -> bool:
    """An attack goes with what it did, a step with the next, and a stat with the next."""
    if isinstance(first, Attacked):
        is_result = isinstance(message, Wounded | Died) and message.actor == first.target
        return is_result or isinstance(message, CriticalRolled)
    are_stats = isinstance(first, StatChanged) and isinstance(message, StatChanged)
    return first.who == message.who and (are_stats or (_is_step(first) and _is_step(message)))


def _is_step(message: Message) -> bool:
    return isinstance(message, Entered | RoomEntered) and bool(message.direction)


def _blow(attack: Attacked, results: list[Message], slain: set[str]) -> str:
    is_dead = any(isinstance(each, Died) for each in results)
    verb = ("kill" if is_dead else "hit") if attack.hit else "miss"
    verb += "" if attack.actor.player else "s" if attack.hit else "es"
    # When "the goblin" dies, goblin 2 takes its name.
    is_namesake = attack.who in slain and not attack.actor.player
    attacker = f"another {attack.actor.kind}" if is_namesake else called(attack.actor)
    if is_dead:
        slain.add(attack.target.name)
    line = f"{attacker} {verb} {called(attack.target)}"
    for each in results:
        if isinstance(each, CriticalRolled) and each.succeeded:
            line += " with a critical hit" if is_dead else " critically"
        elif isinstance(each, Wounded) and each.left:
            line += f": {each.left} health left"
    return f"{sentence(line)}."


def _walk(steps: list[Message], by_bot: bool) -> str:
    last = steps[-1]
    assert isinstance(last, Entered | RoomEntered)
    unnamed = "a new room" if last.first else "a visited room"
    room = the_room(last.room) if last.room else unnamed
    if by_bot:
        return f"{last.who} goes to {room}."
    how_far = sentence(last.direction) if len(steps) == 1 else counted(len(steps), "room")
    return f"{how_far} to {room}."


def _stats(changes: list[StatChanged], bots: Container[str]) -> str:
    # A stat that falls to 0 is named by the death that follows.
    changes = [each for each in changes if each.after not in (0, each.before)]
    if changes and changes[0].who in bots:
        return f"{changes[0].who} now has {listed(f'{c.stat} {c.after}' for c in changes)}."
    return " ".join(each.text for each in changes)
