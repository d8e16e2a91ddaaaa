"""What The Descent tells its players, and asks them."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from roguelike.content.entries import Entry
from roguelike.content.items import ItemEntry, hotkey_slots
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Tables
from roguelike.modes.base.guide import HEALTH, Guide, Section
from roguelike.modes.base.request import Career, Question, Request, Unlock
from roguelike.modes.descent import career
from roguelike.modes.descent.table import descent_rules
from roguelike.view import View


class DescentGuide(Guide):
    stats: ClassVar = {
        "initiative": "The dice rolled as a battle begins. Winning gives a reroll in the first "
        "round, and losing takes one.",
        "agility": "The dice rolled to dodge traps. Each point is also a 10% chance to flee.",
        "strength": "Rolled on in some of the house's events.",
        "sanity": "Rolled on in some of the house's events.",
        "health": f"{HEALTH} Rest, health drinks and going down a stair restore it.",
        "treasure": "What you carry, to spend or to carry out. Death loses it.",
    }
    tips: ClassVar = {
        "start": "Each door tells what is behind it. Not every room is worth its price.",
        "parry": "A monster's die is a blow that will hurt. Parry it with one as high or higher.",
        "strike": "A die can also strike a monster for its face. Each die does one thing.",
        "kill": "A monster that dies takes its blows with it, so a kill can be the best parry.",
        "reroll": "You may reroll a die that is not placed. That makes your placements final.",
        "power": "Your power takes dice too, one at a time, and keeps them until it fires.",
        "take back": "Try things out. Until the next roll, you can take any placement back.",
        "end round": "When you end the round, the blows that are still open land.",
        "wind up": "A great blow is coming. Stagger the monster now, or be ready for it.",
        "fury": "A battle that drags on gets worse: from the next round, blows grow heavier.",
        "relic": "A relic lasts for the whole run. Look for those that work together.",
        "pedlar": "What you spend here is not carried out, but it may get you further.",
        "stair": "Leave now and the haul is banked. Go down for more, and risk all of it.",
        "rest": "Resting heals, but risks an ambush, and each rest on a floor is riskier.",
    }
    verbs = (
        *("go", "strike", "parry", "power", "reroll", "end", "take", "flee", "rest", "buy"),
        *("descend", "leave", "choose", "search", "traverse", "answer", "use"),
    )

    def help(self) -> list[Section]:
        return [
            (
                "The goal",
                "Go down three floors and slay the dragon. At each stair you may leave with your "
                "haul instead. Deeper floors multiply it, and death or giving up loses it.",
            ),
            (
                "A round",
                "The monsters roll first: each die is a blow that will do its face in damage. You "
                "roll four dice, and may reroll twice, one die each time. Place each die: strike "
                "a monster for its face, parry a blow that is no higher, or feed your power. A "
                "monster that dies takes its blows with it. When you end the round, the open "
                "blows land. You can take a placement back until the next roll or the last kill.",
            ),
            (
                "Battles",
                "Each monster has one rule of its own. Blows grow heavier in a battle that drags "
                "on. You may try to flee before placing a die, but not from a boss; if you fail, "
                "the blows land.",
            ),
            (
                "Floors",
                "Each door tells the danger and the reward behind it. A hard fight wins a choice "
                "of relics, and the pedlar sells more. Rest heals, at a growing risk of ambush.",
            ),
            (
                "From run to run",
                "Your character's banked treasure opens new kits and relics, and is never spent. "
                "Slaying the dragon opens the next difficulty.",
            ),
        ]

    def heroes(self) -> Sequence[Entry]:
        return descent_rules().heroes

    def entries(self, tables: Tables) -> Sequence[Entry]:
        rules = descent_rules()
        things = *rules.kits, *rules.relics, *rules.loot, *rules.fixtures, *rules.events
        return *rules.heroes, *rules.monsters, *things

    def cast(self) -> list[Sequence[Entry]]:
        bosses = [monster for monster in descent_rules().monsters if monster.second_form]
        return [bosses, self.heroes()]

    def hotkeys(self) -> Mapping[int, ItemEntry]:
        return hotkey_slots(descent_rules().loot)

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        """A room that offers a choice has only that choice's tip, which is shown on its cards."""
        if view.battle:
            yield from (hint.situation for hint in view.hints)
        elif "take" in verbs:
            yield "relic"
        elif view.floor and any(ware.price for ware in view.floor.wares):
            yield "pedlar"
        elif "descend" in verbs:
            yield "stair"
        elif view.card is None:
            yield "start"
            if "rest" in verbs:
                yield "rest"

    def question(self, request: Request) -> Question | None:
        return career.next_question(request)

    def answered(self, request: Request, question: Question, answer: str) -> Request:
        if question.topic == "difficulty":
            return request.with_options(difficulty=int(answer))
        return super().answered(request, question, answer)

    def daily(self, request: Request, dice: Dice) -> Request:
        kit = dice.pick(descent_rules().kits)
        return request.with_options(hero=kit.hero, kit=kit.name, difficulty=0)

    def within_career(self, request: Request) -> Request:
        return career.within_career(request)

    def again(self, request: Request) -> Request:
        return replace(request, daily=False).with_options(kit=None, difficulty=None)

    def unlocks(self, request: Request, before: Career, now: Career) -> list[Unlock]:
        return career.unlocks(request, before, now)


GUIDE = DescentGuide()
