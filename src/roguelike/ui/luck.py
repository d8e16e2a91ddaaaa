"""How lucky the dice were, in words."""

from roguelike.prose import counted
from roguelike.view import Luck


def luck_verdict(luck: Luck) -> str:
    """Within one standard deviation, where two games in three fall, the dice count as fair."""
    if abs(luck.deviations) < 1:
        return "about as expected"
    very = "very " if abs(luck.deviations) >= 2 else ""
    return f"{very}lucky" if luck.deviations > 0 else f"{very}unlucky"


def luck_in_words(luck: Luck) -> str:
    if not luck.rolls:
        return f"{luck.player} left nothing to the dice."
    return (
        f"{luck.player} won {luck.won} of {counted(luck.rolls, 'roll')}, "
        f"where the odds promised {luck.expected:.1f}: {luck_verdict(luck)}."
    )
