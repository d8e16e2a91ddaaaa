"""Where a die can go. The game names dice and blows by face, and the window by place."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from roguelike.components.dice_battle import Blow
from roguelike.ui.window.world.motion import HERO
from roguelike.view import Action, Battle, Preview, View

T = TypeVar("T")


class DieTarget(NamedTuple):
    verb: str
    slot: int | None = None
    blow: int | None = None

    @property
    def name(self) -> str:
        """That of its spot."""
        return " ".join(str(part) for part in self if part is not None)


POWER, REROLL = DieTarget("power"), DieTarget("reroll")


class Order(NamedTuple):
    """Of two like dice or blows the game picks one. If the other was meant, they trade places."""

    trades: tuple[tuple[int, int, int], ...] = ()
    """Whose they are, and the two places."""

    def place_of(self, who: int, index: int) -> int:
        for owner, first, second in self.trades:
            if owner == who and index in (first, second):
                index = first + second - index
        return index

    def bringing(self, who: int, index: int, place: int) -> "Order":
        was = self.place_of(who, index)
        return self if was == place else Order((*self.trades, (who, was, place)))

    def arranged(self, battle: Battle) -> Battle:
        """The battle with each die and blow where the player sees it."""
        if not self.trades:
            return battle
        foes = [replace(foe, blows=self._sorted(foe.slot, foe.blows)) for foe in battle.opponents]
        return replace(battle, dice=self._sorted(HERO, battle.dice), opponents=tuple(foes))

    def _sorted(self, who: int, row: Sequence[T]) -> tuple[T, ...]:
        return tuple(
            row[at] for at in sorted(range(len(row)), key=lambda at: self.place_of(who, at))
        )


class DieMove(NamedTuple):
    action: Action
    preview: Preview
    order: Order
    """As it will be afterwards."""


def moves_of(
    view: View, actions: Sequence[Action], order: Order, held: int
) -> dict[DieTarget, DieMove]:
    """All that the die in that place can do, in the order in which the game offers it."""
    if (battle := view.battle) is None or held >= len(battle.dice):
        return {}
    seen, found = order.arranged(battle), {}
    die = seen.dice[held]
    for action in actions:
        if action.die is None or action.face != die.face:
            continue
        preview = view.previews[action.id]
        is_alike = battle.dice[action.die].state == die.state
        if not (is_alike or (action.verb == "reroll" and die.state == "ready")):
            continue
        after = order.bringing(HERO, action.die, held) if is_alike else order
        if action.slot is None or action.blow is None:
            found[DieTarget(action.verb, action.slot)] = DieMove(action, preview, after)
            continue
        meant = blows_of(battle, action.slot)[action.blow]
        for place, blow in enumerate(blows_of(seen, action.slot)):
            if (blow.face, blow.state) == (meant.face, meant.state):
                both = after.bringing(action.slot, action.blow, place)
                found[DieTarget(action.verb, action.slot, place)] = DieMove(action, preview, both)
    return found


def blows_of(battle: Battle, slot: int) -> tuple[Blow, ...]:
    return next((foe.blows for foe in battle.opponents if foe.slot == slot), ())
