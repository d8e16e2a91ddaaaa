"""What the Well tells its players, and asks them."""

from typing import ClassVar

from roguelike.modes.base.guide import Guide, Section
from roguelike.modes.base.request import Choice, Question, Request

BUCKETS = {"tin": 1, "oak": 2}
"""How many dice of coins each brings up."""


class WellGuide(Guide):
    stats: ClassVar = {"bucket": "The dice of coins that each draw brings up."}
    tips: ClassVar = {"start": "Each draw risks all that you hold."}

    def help(self) -> list[Section]:
        return [("The goal", "Draw as often as you dare, and stop to keep the coins.")]

    def question(self, request: Request) -> Question | None:
        if "bucket" in request.options:
            return None
        return Question("bucket", "Which bucket?", [Choice(each, each.title()) for each in BUCKETS])


GUIDE = WellGuide()
