"""The player's hand in a battle: it picks up a die, aims it, and puts it down."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist

from roguelike.text.prose import listed
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Point
from roguelike.ui.window.keys import DIGITS, PARRY_COMMAND, SHARED_KEYS, STRIKE_COMMANDS
from roguelike.ui.window.play.battle.moves import (
    POWER,
    REROLL,
    DieMove,
    DieTarget,
    Order,
    blows_of,
    moves_of,
)
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Next, Press
from roguelike.view import Action, Battle, View

_SLACK = 6
"""How far the pointer may slip during a click before that is a drag."""


class Controls:
    def __init__(
        self,
        context: Context,
        act: Callable[[str], Next],
        refuse: Callable[[str], None],
        why_not: Callable[[str, str], str],
    ) -> None:
        self._context, self._act, self._refuse, self._why_not = context, act, refuse, why_not
        self.order = Order()
        self.slots: Sequence[int] = ()
        self._round: tuple[object, ...] = ()
        self.held: int | None = None
        self.moves: dict[DieTarget, DieMove] = {}
        self._grip: Point | None = None
        """Where the mouse took hold of the die, while its button is down."""
        self._was_held = False
        self.dropped_at: Point | None = None
        """Where a drag let go of the die that was placed last."""

    def follow(self, view: View, actions: Sequence[Action], slots: Sequence[int]) -> None:
        """Takes up the game as it now stands, with no die held."""
        self._view, self.actions, self.slots = view, actions, sorted(slots)
        if view.battle and (now := (view.position, view.battle.round)) != self._round:
            self._round, self.order = now, Order()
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
        if (die := battle.dice[place]).state not in ("ready", "webbed"):
            self._refuse(f"That {die.face} is already placed.")
            return
        self._was_held, self.held, self._grip = self.held == place, place, at
        self.moves = moves_of(self._view, self.actions, self.order, place)
        self._context.sound("click")
        self._refuse("")

    def put_down(self) -> None:
        self.held, self.moves, self._grip = None, {}, None

    @property
    def is_gripping(self) -> bool:
        return self._grip is not None

    def drags_to(self, pointer: Point | None) -> Point | None:
        """Where the held die is, if it is being dragged."""
        is_far = self._grip and pointer and dist(self._grip, pointer) > _SLACK
        return pointer if is_far else None

    def release(self, at: Point, target: DieTarget | None) -> Next:
        """The mouse lets go. A click leaves the die held, and a second one puts it down."""
        is_drag, was_held = self.drags_to(at), self._was_held
        if self._grip is None:
            return None
        self._grip = None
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
            self._refuse(self._refusal(battle, self.held, target))
        else:
            self.order, self.dropped_at = move.order, dropped_at
            return self._act(move.action.id)
        return None

    def _refusal(self, battle: Battle, held: int, target: DieTarget) -> str:
        die = battle.dice[held]
        foe = next((each for each in battle.opponents if each.slot == target.slot), None)
        if die.state == "webbed" and target.verb != "reroll":
            return f"That {die.face} is webbed. Reroll it, or kill what webbed it."
        if target.verb == "parry":
            if foe is None or target.blow is None or target.blow >= len(foe.blows):
                return f"Your {die.face} can parry none of the open blows."
            if (blow := blows_of(battle, foe.slot)[target.blow]).state != "open":
                return "That blow is already stopped."
            return f"Your {die.face} is too low to parry that {blow.face}."
        if target.verb == "strike":
            if foe is None:
                return "That monster is dead."
            return self._why_not("strike", f"{foe.name} with {die.face}")
        return self._why_not(target.verb, str(die.face))

    @property
    def best_parry(self) -> DieTarget | None:
        """The heaviest blow that the held die can parry."""
        return next((target for target in self.moves if target.verb == "parry"), None)

    def action(self, verb: str) -> Action | None:
        return next((each for each in self.actions if each.verb == verb), None)

    def press(self, verb: str, target: str = "") -> Next:
        """Takes the action with that verb, or says why there is none."""
        if self.battle is None:
            return None
        if action := self.action(verb):
            return self._act(action.id)
        self._refuse(self._why_not(verb, target) or "You have nothing to drink.")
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
        text = f"You have not placed your {listed(ready)}. " * bool(ready)
        text += "The open blows will kill you." * is_fatal
        option = Option(end.label, partial(self._act, end.id), ("Y",))
        mode, text = self._view.mode, text.strip()
        return Dialog(self._context, mode, "End the round?", text, [option], "Play on", True)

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
