"""The player's input in a dice battle: picking up a die, aiming it and placing it.

A die with a colour has actions of its own. Of two equal blows, or two colourless dice that are
wholly alike, the game offers only one, and the player may have pointed at the other. `DiceOrder`
then swaps the two on the screen, so that the one that was meant is seen to be used.
An "index" is a position in the game's rows, and a "place" is a position on the screen.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from roguelike.components.dice_battle import Blow
from roguelike.text.prose import listed
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.geometry import Point
from roguelike.ui.window.toolkit.keys import DIGITS, PARRY_COMMAND, SHARED_KEYS, STRIKE_COMMANDS
from roguelike.ui.window.toolkit.transitions import Next, Press
from roguelike.ui.window.toolkit.widgets import Option
from roguelike.ui.window.world.picture import HERO
from roguelike.view import Action, Attempt, Battle, Preview, View

T = TypeVar("T")
_DRAG_THRESHOLD = 6
"""How far the pointer may slip during a click before that is a drag."""


class DieTarget(NamedTuple):
    verb: str
    slot: int | None = None
    blow: int | None = None

    @property
    def name(self) -> str:
        """The name of its hotspot."""
        return " ".join(str(part) for part in self if part is not None)


POWER, REROLL = DieTarget("power"), DieTarget("reroll")


class DiceOrder(NamedTuple):
    """Maps the game's indexes of dice and blows to their places on the screen."""

    swaps: tuple[tuple[int, int, int], ...] = ()
    """For each swap: `HERO` or a monster's slot, and the two places."""

    def place_of(self, who: int, index: int) -> int:
        for owner, first, second in self.swaps:
            if owner == who and index in (first, second):
                index = first + second - index
        return index

    def index_at(self, who: int, place: int) -> int:
        """The inverse of `place_of`."""
        return DiceOrder(self.swaps[::-1]).place_of(who, place)

    def moved_to(self, who: int, index: int, place: int) -> "DiceOrder":
        was = self.place_of(who, index)
        return self if was == place else DiceOrder((*self.swaps, (who, was, place)))

    def arranged(self, battle: Battle) -> Battle:
        """The battle with each die and blow where the player sees it."""
        if not self.swaps:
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
    order: DiceOrder
    """The order on the screen after this move."""


def moves_of(
    view: View, actions: Sequence[Action], order: DiceOrder, held: int
) -> dict[DieTarget, DieMove]:
    """All that the die in that place can do, in the order in which the game offers it."""
    if (battle := view.battle) is None or held >= len(battle.dice):
        return {}
    seen, found = order.arranged(battle), {}
    die = seen.dice[held]
    for action in actions:
        if action.die is None or battle.dice[action.die] != die:
            continue
        preview, after = view.previews[action.id], order.moved_to(HERO, action.die, held)
        if action.slot is None or action.blow is None:
            found[DieTarget(action.verb, action.slot)] = DieMove(action, preview, after)
            continue
        meant = blows_of(battle, action.slot)[action.blow]
        for place, blow in enumerate(blows_of(seen, action.slot)):
            if (blow.face, blow.state) == (meant.face, meant.state):
                both = after.moved_to(action.slot, action.blow, place)
                found[DieTarget(action.verb, action.slot, place)] = DieMove(action, preview, both)
    return found


def blows_of(battle: Battle, slot: int) -> tuple[Blow, ...]:
    foe = battle.opponent(slot)
    return foe.blows if foe else ()


class Controls:
    def __init__(
        self,
        context: Context,
        act: Callable[[str], Next],
        refuse: Callable[[str], None],
        why_not: Callable[[Attempt], str],
    ) -> None:
        self._context, self._act, self._refuse, self._why_not = context, act, refuse, why_not
        self.order = DiceOrder()
        self.slots: Sequence[int] = ()
        self._round: tuple[object, ...] = ()
        self.held: int | None = None
        self.moves: dict[DieTarget, DieMove] = {}
        self._drag_start: Point | None = None
        """Where the mouse took hold of the die, while its button is down."""
        self._was_held = False
        self.dropped_at: Point | None = None
        """Where a drag let go of the die that was placed last."""

    def follow(self, view: View, actions: Sequence[Action], slots: Sequence[int]) -> None:
        """Updates the controls to a new view, and puts down any die that is held."""
        self._view, self.actions, self.slots = view, actions, sorted(slots)
        if view.battle and (now := (view.position, view.battle.round)) != self._round:
            self._round, self.order = now, DiceOrder()
        elif view.battle is None:
            self._round = ()
        self.put_down()

    @property
    def battle(self) -> Battle | None:
        return self._view.battle and self.order.arranged(self._view.battle)

    def pick(self, place: int, at: Point | None = None) -> None:
        """Holds the die in that place. A press of the mouse `at` a point may begin a drag."""
        if (battle := self.battle) is None or place >= len(battle.dice):
            return
        if battle.dice[place].is_placed:
            self._refuse(self._why_not(self._attempt(battle, place, DieTarget("pick"))))
            return
        self._was_held, self.held, self._drag_start = self.held == place, place, at
        self.moves = moves_of(self._view, self.actions, self.order, place)
        self._context.sound("click")
        self._refuse("")

    def put_down(self) -> None:
        self.held, self.moves, self._drag_start = None, {}, None

    def cancel_drag(self) -> None:
        if self.is_dragging:
            self.put_down()

    def likeliest(self, lesson: str | None) -> str | None:
        """The name of the hotspot that comes next: a die, a target for it, or the round's end.

        `lesson` is the id of an action that the player is being taught, which goes first.
        """
        if (battle := self.battle) is None:
            return None
        if self.held is not None:
            taught = [to for to, move in self.moves.items() if move.action.id == lesson]
            strikes = [target for target in self.moves if target.verb == "strike"]
            return next((target.name for target in (*taught, *strikes, *self.moves)), None)
        dice = [each.die for each in self.actions if each.id == lesson and each.die is not None]
        places = [self.order.place_of(HERO, die) for die in dice]
        places += [place for place, die in enumerate(battle.dice) if not die.is_placed]
        return f"die {places[0]}" if places else "end round"

    @property
    def is_dragging(self) -> bool:
        return self._drag_start is not None

    def drags_to(self, pointer: Point | None) -> Point | None:
        """Where the held die is, if it is being dragged."""
        is_far = self._drag_start and pointer and dist(self._drag_start, pointer) > _DRAG_THRESHOLD
        return pointer if is_far else None

    def release(self, at: Point, target: DieTarget | None) -> Next:
        """The mouse lets go. A click leaves the die held, and a second one puts it down."""
        is_drag, was_held = self.drags_to(at), self._was_held
        if self._drag_start is None:
            return None
        self._drag_start = None
        if is_drag and target:
            return self.place(target, at)
        if was_held and not is_drag:
            self.put_down()
        return None

    def place(self, target: DieTarget, dropped_at: Point | None = None) -> Next:
        if (battle := self.battle) is None:
            return None
        if self.held is None:
            self._refuse("Pick one of your dice first: click it, or press its number.")
        elif (move := self.moves.get(target)) is None:
            self._refuse(self._why_barred(battle, self.held, target))
        else:
            self.order, self.dropped_at = move.order, dropped_at
            return self._act(move.action.id)
        return None

    def _why_barred(self, battle: Battle, held: int, target: DieTarget) -> str:
        """Why the held die cannot go there. Colourless dice of one face have only one action."""
        die = battle.dice[held]
        for place, other in enumerate(battle.dice):
            is_twin = die.name == other.name and not die.colour and die.state == "ready"
            if is_twin and target in moves_of(self._view, self.actions, self.order, place):
                verb = "rerolled" if target == REROLL else "placed"
                return f"Your other {die.face} must be {verb} before this one."
        return self._why_not(self._attempt(battle, held, target))

    def _attempt(self, battle: Battle, place: int, target: DieTarget) -> Attempt:
        """The move of the die in that place to a target, in the game's own terms."""
        die = self.order.index_at(HERO, place)
        attempt = Attempt(target.verb, face=battle.dice[place].face, die=die, slot=target.slot)
        if (foe := battle.opponent(target.slot)) is None:
            return attempt
        if target.blow is None or target.blow >= len(foe.blows):
            return replace(attempt, monster=foe.name)
        blow, index = foe.blows[target.blow], self.order.index_at(foe.slot, target.blow)
        return replace(attempt, monster=foe.name, blow_face=blow.face, blow=index)

    @property
    def best_parry(self) -> DieTarget | None:
        """The heaviest blow that the held die can parry."""
        return next((target for target in self.moves if target.verb == "parry"), None)

    def action(self, verb: str, target: str = "") -> Action | None:
        return next((e for e in self.actions if e.verb == verb and target in ("", e.target)), None)

    def press(self, verb: str, target: str = "") -> Next:
        """Takes the action with that verb, or says why there is none."""
        if self.battle is None:
            return None
        if action := self.action(verb, target):
            return self._act(action.id)
        self._refuse(self._why_not(Attempt(verb, target)))
        return None

    def end_round(self) -> Next:
        """It asks first if that would waste a die, or be a needless death."""
        if (battle := self.battle) is None or (end := self.action("end")) is None:
            return None
        usable = any(each.verb in ("strike", "parry", "power") for each in self.actions)
        ready = [str(die.face) for die in battle.dice if die.state == "ready"] if usable else []
        is_fatal = battle.incoming >= self._view.figure.health and len(self.actions) > 1
        if not (ready or is_fatal):
            return self._act(end.id)
        warnings = [f"You have not placed your {listed(ready)}."] if ready else []
        if is_fatal:
            warnings.append("The open blows will kill you.")
        option = Option(end.label, partial(self._act, end.id), ("Y",))
        mode, text = self._view.mode, " ".join(warnings)
        return Dialog(
            self._context, mode, "End the round?", text, [option], "Play on", cautious=True
        )

    def keys_of(self, target: DieTarget) -> tuple[str, ...]:
        """The arrows aim, so a target has only the other keys of a direction."""
        if target.verb == "strike":
            command = dict(zip(self.slots, STRIKE_COMMANDS, strict=False)).get(target.slot or 0, "")
        else:
            command = PARRY_COMMAND if target.verb == "parry" else SHARED_KEYS[target.verb]
        return self._context.keys.without_arrows(command)

    def press_for(self, code: str) -> Press | None:
        """What a key does, whether or not an animation still hides its button."""
        if code in DIGITS:
            return partial(self.pick, DIGITS.index(code))
        strikes = (DieTarget("strike", slot) for slot in self.slots)
        for target in (*strikes, self.best_parry or DieTarget("parry"), POWER, REROLL):
            if code in self.keys_of(target):
                return partial(self.place, target)
        return None
