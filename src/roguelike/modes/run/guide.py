"""What Dungeon Run tells its players, and asks them."""

from collections.abc import Sequence
from typing import ClassVar

from roguelike.content.entries import Entry
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import CORNERS, Layout, Tables
from roguelike.modes.base.guide import HEALTH, MAP_TIPS, DungeonGuide, Section
from roguelike.modes.base.request import Choice, Question, Request
from roguelike.modes.run.table import run_rules, run_rules_with
from roguelike.text.prose import listed, sentence


class RunGuide(DungeonGuide):
    stats: ClassVar = {
        "initiative": "The dice rolled as a fight begins. The highest total acts first throughout.",
        "strength": "The health that an adventure or a fight begins with.",
        "attack": "The dice rolled to hit. Their total must beat the target's Agility roll.",
        "agility": "The dice rolled to dodge an attack. Each point is also a 10% chance to flee.",
        "health": f"{HEALTH} Nothing heals a hero during an adventure.",
        "treasure": "What you carry. It is banked when the adventure ends, however it ends.",
    }
    tips: ClassVar = {
        "start": "Explore for treasure, and find the exit before the monsters wear you down.",
        "fight": "Each percentage is an exact chance. If the fight looks bad, you can flee.",
        "exit": "Leave now for a high score, or stay for more. You can come back to the exit.",
        "weak": "Nothing heals you here. Only treasure that you carry out makes a high score.",
        **MAP_TIPS,
    }
    verbs = ("go", "attack", "flee", "leave", "stay")

    def help(self) -> list[Section]:
        rules = run_rules()
        values = listed(f"{each.name} {each.treasure.points}" for each in rules.treasures)
        return [
            (
                "The goal",
                "Gather treasure, find the exit and leave alive. Your character keeps the "
                "treasure even after a defeat, but only a haul that you carry out can be a high "
                "score.",
            ),
            (
                "Fights",
                "Everyone rolls Initiative once, and the highest acts first. To attack, roll "
                "Attack against the target's Agility: a higher total takes 1 health, and a tie "
                "misses. Nothing heals during an adventure.",
            ),
            (
                "Fleeing",
                "Each point of Agility gives a 10% chance to get back to the last room. Failing "
                "costs your turn. The living monsters heal, and go on guarding their treasure.",
            ),
            ("Heroes", " ".join(f"The {hero.name} has {hero.about}" for hero in rules.heroes)),
            ("Treasure", f"It is yours once a room is free of monsters. In points: {values}."),
        ]

    def heroes(self) -> Sequence[Entry]:
        return run_rules().heroes

    def sizes(self) -> Sequence[str]:
        return list(run_rules().sizes)

    def entries(self, tables: Tables) -> Sequence[Entry]:
        rules = run_rules_with(tables)
        return *rules.heroes, *rules.monsters, *rules.treasures, *rules.items

    def cast(self) -> list[Sequence[Entry]]:
        return [run_rules().monsters, self.heroes()]

    def question(self, request: Request) -> Question | None:
        settled = {*request.options, *(self.settled_by(request.layout) if request.layout else ())}
        if "size" not in settled:
            sizes = [
                Choice(name, sentence(name), f"{side} by {side} rooms.", side=side)
                for name, side in run_rules().sizes.items()
            ]
            return Question("size", "How large an adventure?", sizes)
        if "corner" not in settled:
            corners = [Choice(corner, sentence(corner.replace("-", " "))) for corner in CORNERS]
            return Question("corner", "Which corner do you start in?", corners)
        return None

    def daily(self, request: Request, dice: Dice) -> Request:
        middle = self.sizes()[len(self.sizes()) // 2]
        return super().daily(request, dice).with_options(size=middle, corner=dice.pick(CORNERS))

    def settled_by(self, layout: Layout) -> set[str]:
        return {"size", "corner"} if layout.start else {"size"}


GUIDE = RunGuide()
