"""The mansion's rolls, any whole number from 0 to a stat, with their exact odds."""

from dataclasses import dataclass

from roguelike.dice.rolls import Dice, Roll


def roll_stat(dice: Dice, who: str, stat: str, value: int, needs: str = "") -> Roll:
    return Roll(who, stat, (dice.below(value + 1),), 0, value, needs)


@dataclass(frozen=True, slots=True)
class ThresholdRoll:
    """The terms of a roll against a threshold: both its chance and the roll itself."""

    stat: str
    value: int
    threshold: int

    @property
    def needs(self) -> str:
        return f"{self.threshold} or more"

    @property
    def chance(self) -> float:
        return max(0, self.value + 1 - self.threshold) / (self.value + 1)

    def roll(self, dice: Dice, who: str) -> tuple[Roll, bool]:
        """The roll, and whether it passed."""
        roll = roll_stat(dice, who, self.stat, self.value, self.needs)
        return roll, roll.total >= self.threshold


def chance_of_lead(value: int, against: int, lead: int) -> float:
    """The chance that a roll on `value` tops a roll on `against` by `lead` or more."""
    ways = sum(max(0, value + 1 - (other + lead)) for other in range(against + 1))
    return ways / ((value + 1) * (against + 1))
