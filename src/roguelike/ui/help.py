"""The rules of each game as a player reads them, as (heading, paragraph) pairs."""

from roguelike.modes.base.guide import Section
from roguelike.modes.registry import guide_of

_FAIRNESS = (
    "Dice and saving",
    "Every chance shown is exact, and every roll is shown. Each action is saved before you see "
    "its result, so you can stop at any moment, and stopping never rolls a die again.",
)


def rules_of(mode: str) -> list[Section]:
    return [*guide_of(mode).help(), _FAIRNESS]
