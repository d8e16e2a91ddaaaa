"""Attacking again and again, for as long as there is nothing new to decide."""

from collections.abc import Sequence

from roguelike.view import Action, View


class FightOn:
    """Begun in a fight, it gives the best attack until the hero is hurt or something changes."""

    def __init__(self, view: View, actions: Sequence[Action]) -> None:
        self._situation = _situation(view, actions)

    def next_attack(self, view: View, actions: Sequence[Action]) -> str | None:
        """The id of the attack to take now, or `None` to hand the choice back to the player."""
        attack = best_attack(actions)
        # An attack that cannot hit might go on for ever.
        if attack and attack.chance and _situation(view, actions) == self._situation:
            return attack.id
        return None


def best_attack(actions: Sequence[Action]) -> Action | None:
    return next((action for action in actions if action.verb == "attack"), None)


def _situation(view: View, actions: Sequence[Action]) -> object:
    """The hero's health, who is alive, and which of them is the best target."""
    attack = best_attack(actions)
    return view.position, view.figure.health, view.monsters, attack and attack.target
