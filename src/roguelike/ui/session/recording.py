"""What is recorded of one action. A saved game and a replay are both a list of these steps.

A step holds what the player was shown, as text and dice, and the parts of the game that changed.
So no rule is needed to show it again, and no change to a rule can alter it.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct, json

from roguelike.components.figures import Identity
from roguelike.ecs.messages import Message
from roguelike.ecs.snapshot import LONGEST_TEXT
from roguelike.game import Game, parts_of, pass_seat, revealed_by
from roguelike.ui.session.log import LogLine, lines_of, opening_lines
from roguelike.view import Action, Outcome


class Step(Struct, frozen=True, omit_defaults=True):
    """One action, or the start of a game."""

    lines: list[LogLine]
    parts: dict[str, Raw]
    """Those that changed, as ecs/snapshot.py names them. The first step has them all."""
    action: Action | None = None
    messages: list[tuple[str, Raw]] = []
    """For each line, the name of its message's class and its fields. Only animations use them."""
    outcome: Outcome | None = None
    left_behind: str = ""
    """With the outcome, `Revealed.summary`."""

    def changed_parts(self) -> dict[str, bytes]:
        return {name: bytes(part) for name, part in self.parts.items()}


def first_step(game: Game) -> Step:
    view = game.view(previews=False)
    return Step(opening_lines(view), _raw(parts_of(game, changed_only=False)))


def take_step(game: Game, action_id: str) -> tuple[Step, list[Message]]:
    """Plays an action, and returns its record and its messages."""
    action = next((each for each in game.actions() if each.id == action_id), None)
    messages = game.act(action_id)
    return _step(game, action, messages), messages


def seat_step(game: Game, seat: int, bot: bool) -> tuple[Step, list[Message]]:
    """Passes a seat, which is recorded as if it were an action."""
    message = pass_seat(game, seat, bot)
    action = Action("pass", f"seat {seat + 1}", f"Pass on {message.who}'s seat")
    return _step(game, action, [message]), [message]


def _step(game: Game, action: Action | None, messages: list[Message]) -> Step:
    revealed = revealed_by(game)
    return Step(
        lines_of(messages),
        _raw(parts_of(game, changed_only=True)),
        action,
        [(type(each).__name__, Raw(json.encode(each))) for each in messages],
        game.outcome,
        revealed.summary[:LONGEST_TEXT] if revealed else "",
    )


def _raw(parts: Mapping[str, bytes]) -> dict[str, Raw]:
    return {name: Raw(part) for name, part in parts.items()}


def messages_of(step: Step) -> list[Message]:
    """The step's messages, with the recorded text and dice whatever their classes say today.

    If a class is gone or its fields have changed, a plain `Message` of that kind stands in.
    """
    classes = {kind.__name__: kind for kind in _subclasses(Message)}
    messages = []
    for line, (name, raw) in zip(step.lines, step.messages, strict=False):
        message = _recorded(Message)(Identity(line.who, "", ""), recorded_line=line)
        # The actor alone says whom to animate, so that is kept even if the rest does not fit.
        for kind in (Message, classes.get(name, Message)):
            with suppress(ValueError):
                fields = msgspec.structs.asdict(json.decode(raw, type=kind))
                message = _recorded(kind)(**fields, recorded_line=line)
        messages.append(message)
    return messages


def _subclasses(base: type[Message]) -> Iterator[type[Message]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _subclasses(kind)


@cache
def _recorded(base: type[Message]) -> Any:
    """A subclass of a message that takes its kind, its text and its dice from a `LogLine`."""

    class Recorded(base, frozen=True, kw_only=True):  # type: ignore[valid-type,misc,call-arg]
        recorded_line: LogLine
        kind = property(lambda self: self.recorded_line.kind)
        text = property(lambda self: self.recorded_line.text)
        dice = property(lambda self: self.recorded_line.dice)

    return Recorded
