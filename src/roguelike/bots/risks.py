"""What a choice is likely to cost in health, judged from the chances that a player is shown."""

from collections.abc import Sequence

from roguelike.view import Action, View

_SLIMMEST = 0.001
"""A hopeless chance is counted as this one, so that its cost is huge but still a number."""


def failures(chance: float | None) -> float:
    """How many tries fail, on average, before one succeeds."""
    return 0.0 if chance is None else 1 / max(chance, _SLIMMEST) - 1


def cost_of_fighting(view: View, actions: Sequence[Action]) -> float:
    """The hits that the hero can expect to take, killing the monsters in the order offered."""
    foes = {foe.name: foe for foe in view.foes}
    rounds, hits = 0.0, 0.0
    for action in actions:
        if action.verb == "attack" and (foe := foes.get(action.target)):
            rounds += foe.health * (1 + failures(action.chance))
            # It strikes in every round but the one in which it falls.
            hits += (rounds - 1) * (foe.threat or 0)
    return hits


def cost_of_escaping(view: View, escape: Action) -> float:
    """The hits that the hero can expect to take, trying to flee or avoid until it works."""
    return failures(escape.chance) * sum(foe.threat or 0 for foe in view.foes)


def chance_to_win(view: View, actions: Sequence[Action]) -> float:
    """The fight's forecast. Without one, the share of health that the hero should have left."""
    if view.forecast is not None:
        return view.forecast
    return max(0.0, 1 - cost_of_fighting(view, actions) / view.figure.health)


def wounds_of(view: View) -> int:
    """The health that the hero has lost."""
    return view.figure.full_health - view.figure.health
