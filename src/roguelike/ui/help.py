"""The rules of each game as a player reads them, as (heading, paragraph) pairs."""

from roguelike.modes.base.guide import Section
from roguelike.modes.registry import guide_of
from roguelike.view import View

_FAIRNESS = (
    "Dice and saving",
    "Every chance shown is exact, and every roll is shown. Each action is saved before you see "
    "its result, so you can stop at any moment, and stopping never rolls a die again.",
)


def rules_of(mode: str, view: View | None = None) -> list[Section]:
    guide = guide_of(mode)
    return [*(guide.help_in(view) if view else guide.help()), _FAIRNESS]
