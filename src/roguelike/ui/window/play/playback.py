"""Plays one action's messages back over time, so that they can be watched. It changes no game.

The game has finished the action before its playback starts. Each message gets a share of the time,
and is first `coming`, then `current`, and then `played`. It is `told` once its result may be shown,
which for a roll is when its dice have landed. Each kind of play builds its `Scene` from the views
before and after the action, and from the wounds, deaths and motion that are worked out here.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from msgspec import structs

from roguelike.ecs.messages import Message
from roguelike.grid.directions import Cell
from roguelike.systems.battle.combat import Attacked
from roguelike.systems.battle.wounds import Wounded
from roguelike.systems.haunt.hunt import Fought
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.world.picture import HERO, STILL, Motion
from roguelike.view import Figure

FRAME = 1 / 40
_LONGEST = 2.0
_ROLL = 0.45
_TUMBLING = 0.6
"""The share of a roll's time for which its dice are in the air."""
_SECONDS = {
    "enter": 0.24,
    "wound": 0.22,
    "death": 0.25,
    "block": 0.35,
    "critical": 0.25,
    "loot": 0.3,
    **dict.fromkeys(("strike", "parry", "feed"), 0.13),
    **dict.fromkeys(("blows", "land", "unscathed", "fire", "heal"), 0.22),
    **dict.fromkeys(("hand", "reroll", "rage", "fury", "echo", "steal", "rise"), 0.32),
    **dict.fromkeys(("wind up", "great blow", "stagger"), 0.4),
    "transform": 0.7,
}
_SOUNDS = {
    "wound": "hit",
    "block": "block",
    "loot": "treasure",
    "unlock": "door",
    "enter": "door",
    "bar": "block",
    "key": "treasure",
    "sighted": "treasure",
    "light": "event",
    "lure": "event",
    "scout": "ghost",
    "crack": "rumble",
    "fall": "rumble",
    "parry": "parry",
    "relic": "relic",
    "buy": "treasure",
    "descend": "door",
    "fire": "power",
    "forged": "forge",
    "dark": "snuff",
    **dict.fromkeys(("strike", "feed", "take back"), "place"),
    **dict.fromkeys(("wind up", "great blow", "transform"), "roar"),
}
_LOUDEST_FIRST = (
    "roar",
    "rumble",
    "hurt",
    "forge",
    "snuff",
    "relic",
    "treasure",
    "event",
    "ghost",
    "power",
    "hit",
    "parry",
    "block",
    "miss",
    "dice",
    "place",
    "door",
)


_LUNGES = ("attack", "strike", "land", "great blow", "wind up")


def fighter_of(message: Message) -> int:
    """The slot of the monster that a message is about, or `HERO`."""
    return HERO if message.actor.player else message.actor.slot


def _sound(message: Message) -> str | None:
    """What is heard of a message once its dice, if any, have landed."""
    if message.kind == "wound" and message.actor.player:
        return "hurt"
    if isinstance(message, Attacked) and not message.hit:
        return "miss"
    if isinstance(message, Fought):
        return "hurt" if message.damage else "miss"
    return _SOUNDS.get(message.kind)


class Playback:
    """It starts to play when it is made. With motion off, it is at its end at once."""

    def __init__(
        self, context: Context, messages: Sequence[Message] = (), speed: float = 1
    ) -> None:
        self._context = context
        self.messages = messages
        lengths = [_SECONDS.get(each.kind, _ROLL if each.dice else 0) for each in messages]
        haste = _LONGEST / max(_LONGEST, sum(lengths)) / speed
        self._edges = list(accumulate((length * haste for length in lengths), initial=context.now))
        self._thrown = self._heard = 0
        self.index = 0
        """How many messages have been played to their end."""
        self.progress = 0.0
        """How far the current one has come, from 0 to 1."""
        self._play_to(context.now if context.settings.motion else self._edges[-1])

    @property
    def next_frame(self) -> float | None:
        return None if self.current is None else self._shown_at + FRAME

    @property
    def current(self) -> Message | None:
        return self.messages[self.index] if self.index < len(self.messages) else None

    @property
    def played(self) -> Sequence[Message]:
        """The messages that are over."""
        return self.messages[: self.index]

    @property
    def told(self) -> Sequence[Message]:
        """The messages whose result is in sight."""
        return self.messages[: self.index if self.tumble else self.index + 1]

    @property
    def undecided(self) -> bool:
        """Whether any dice have yet to land."""
        return bool(self.tumble) or any(each.dice for each in self.coming)

    @property
    def coming(self) -> Sequence[Message]:
        """The messages that have not begun."""
        return self.messages[self.index + 1 :]

    @property
    def tumble(self) -> int:
        """A count that rises while the current dice are in the air, and else 0."""
        rolling = self.current is not None and self.current.dice and self.progress < _TUMBLING
        return 1 + int(self.progress * 10) if rolling else 0

    @property
    def has_arrived(self) -> bool:
        """Whether a new room or battle is in sight, of which the earlier view knows nothing."""
        return any(each.kind in ("enter", "battle") for each in self.told)

    @property
    def health(self) -> dict[int, int]:
        """What the wounds in sight have left each fighter, by `fighter_of`."""
        return {fighter_of(each): each.left for each in self.told if isinstance(each, Wounded)}

    @property
    def slain(self) -> set[int]:
        """The slots of the monsters whose death has been played to its end."""
        return {fighter_of(each) for each in self.played if each.kind == "death"} - {HERO}

    def wounded(self, figure: Figure, fighter: int) -> Figure:
        """The figure with the health that the wounds in sight have left it."""
        return structs.replace(figure, health=self.health.get(fighter, figure.health))

    def survivors(self, foes: Sequence[Figure]) -> list[Figure]:
        """Those of the monsters that are still in sight, each with its wounds so far."""
        return [self.wounded(foe, foe.slot) for foe in foes if foe.slot not in self.slain]

    def motion(self, start: Cell) -> Motion:
        """The movement that the current message stands for. A walk begins in `start`."""
        if self.current is None:
            return STILL
        kind, fighter = self.current.kind, fighter_of(self.current)
        return Motion(
            self.progress,
            walking_from=start if kind == "enter" else None,
            lunging=fighter if kind in _LUNGES else None,
            struck=fighter if kind in ("wound", "transform") else None,
            dying=fighter if kind == "death" else None,
        )

    def advance(self) -> None:
        self._play_to(self._context.now)

    def finish(self) -> None:
        self._play_to(self._edges[-1])

    def _play_to(self, now: float) -> None:
        """Moves on to that time, with the one sound that best tells what was passed."""
        self._shown_at = now
        self.index = max(self.index, bisect_right(self._edges, now) - 1)
        if self.current is not None:
            start, end = self._edges[self.index : self.index + 2]
            self.progress = (now - start) / (end - start)
        begun, told = self.messages[: self.index + 1], self.told
        sounds = {_sound(each) for each in told[self._heard :]}
        sounds |= {"dice" for each in begun[self._thrown :] if each.dice}
        self._thrown, self._heard = len(begun), len(told)
        self._context.sound(next((each for each in _LOUDEST_FIRST if each in sounds), None))
