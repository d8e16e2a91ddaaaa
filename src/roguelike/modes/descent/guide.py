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
from roguelike.modes.descent.table import descent_rules, descent_rules_with
from roguelike.view import View

_OLD_VERBS = ("search", "traverse", "answer")
"""Those that only a game from version 1.1 has."""
_ON_A_MAP = (
    "Stairs go down for good, and what the boss gains in the dark adds up from floor to floor. "
    "A game on a map is not ranked and banks nothing, so spend your treasure."
)


def _is_from_1_1(view: View | None) -> bool:
    return bool(view and view.floor and view.floor.torch is None)


class DescentGuide(Guide):
    stats: ClassVar = {
        "initiative": "The dice rolled as a battle begins. Winning gives a reroll in the first "
        "round, and losing takes one.",
        "agility": "Each point is a 10% chance to flee.",
        "strength": "Rolled on in some events.",
        "sanity": "Rolled on in some events.",
        "health": f"{HEALTH} Rest, health drinks and going down a stair restore it.",
        "treasure": "What you carry, to spend or to carry out. Death loses it.",
        "torch": "How many more new rooms, rests and flights this floor allows. Each one after "
        "that gives its boss more health.",
    }
    tips: ClassVar = {
        "start": "Each door tells what is behind it. Not every room is worth its price.",
        "torch": "The map shows what every room holds. Your torch will not last for all of them.",
        "mark": "A mark on a die's side gives it a rule of its own, while that side is up.",
        "forge": "Pick a new side, and then the side of one of your dice that it replaces.",
        "drop": "Your pack is full. Drop one relic, which may be the new one.",
        "hazard": "A hazard lasts one round. Parry what you can, or wreck it before it goes off.",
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
        "rest": "Resting heals, at a price. Each rest on a floor is more likely to be ambushed.",
    }
    verbs = (
        *("go", "strike", "parry", "power", "reroll", "end", "take", "flee", "rest", "buy"),
        *("descend", "leave", "choose", "forge", "replace", "drop", "use", *_OLD_VERBS),
    )

    def verbs_in(self, view: View | None) -> tuple[str, ...]:
        return tuple(verb for verb in self.verbs if _is_from_1_1(view) or verb not in _OLD_VERBS)

    def board(self, view: View) -> str:
        return view.title if _is_from_1_1(view) else career.board_of(view.title)

    def book(self) -> dict[str, Sequence[Entry]]:
        rules = descent_rules()
        forms = {each.second_form.entry for each in rules.monsters if each.second_form}
        monsters = [each for each in rules.monsters if each.name not in forms]
        return {
            "Monsters": monsters,
            "Relics": rules.relics,
            "Marks": rules.marks,
            "Events": rules.events,
        }

    def met(self, view: View) -> tuple[str, ...]:
        return view.floor.met if view.floor else ()

    def help_in(self, view: View) -> list[Section]:
        if view.floor and view.floor.is_on_a_map:
            rules = [each for each in self.help() if each[0] not in ("The goal", "From run to run")]
            return [("The goal", f"{view.goal} {_ON_A_MAP}"), *rules]
        if not _is_from_1_1(view):
            return self.help()
        sections = [each for each in self.help() if each[0] not in ("Your dice", "The torch")]
        return [("An older game", "It began in version 1.1, and has no torch or forge."), *sections]

    def help(self) -> list[Section]:
        return [
            (
                "The goal",
                "Go down three floors and slay the last boss. At each stair you may leave with "
                "your haul instead. Deeper floors multiply it, and death or giving up loses it.",
            ),
            (
                "A round",
                "The monsters roll first: each die is a blow that will do its face in damage. You "
                "roll your dice, and may reroll twice, one die each time. Place each die: strike "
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
                "Your dice",
                "Each of your dice has a colour and six sides of its own. A side may have a mark, "
                "which is a rule for that die while that side is up. A forge offers three new "
                "sides, and you choose which side of which die one of them replaces.",
            ),
            (
                "Floors",
                "Each door tells the danger and the reward behind it. A hard fight wins a choice "
                "of relics, and the pedlar sells more. Rest heals, at a growing risk of ambush.",
            ),
            (
                "The torch",
                "You see the whole floor, but your torch lasts for only a part of it. Each new "
                "room, rest and flight burns it once. When it is out, each gives the boss more "
                "health instead. The boss's door shuts behind you. You can carry six relics.",
            ),
            (
                "From run to run",
                "Your character's banked treasure opens new kits and relics, and is never spent. "
                "Slaying a last boss opens the next difficulty.",
            ),
        ]

    def heroes(self) -> Sequence[Entry]:
        return descent_rules().heroes

    def entries(self, tables: Tables) -> Sequence[Entry]:
        rules = descent_rules_with(tables)
        things = (
            *rules.kits,
            *rules.relics,
            *rules.marks,
            *rules.loot,
            *rules.fixtures,
            *rules.events,
        )
        return *rules.heroes, *rules.monsters, *things

    def cast(self) -> list[Sequence[Entry]]:
        bosses = [monster for monster in descent_rules().monsters if monster.boss]
        return [bosses, self.heroes()]

    def hotkeys(self) -> Mapping[int, ItemEntry]:
        return hotkey_slots(descent_rules().loot)

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        """A room that offers a choice has only that choice's tip, which is shown on its cards."""
        if view.battle:
            if any(foe.dice.dice == 0 for foe in view.battle.opponents):
                yield "hazard"
            yield from (hint.situation for hint in view.hints)
        elif "drop" in verbs:
            yield "drop"
        elif "forge" in verbs or "replace" in verbs:
            yield "forge"
        elif "take" in verbs:
            yield "relic"
        elif view.floor and any(ware.price for ware in view.floor.wares):
            if not view.floor.is_on_a_map:
                yield "pedlar"
        elif "leave" in verbs:
            yield "stair"
        elif view.card is None or view.card.stays:
            yield "start" if _is_from_1_1(view) else "torch"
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
        return [] if request.layout else career.unlocks(request, before, now)


GUIDE = DescentGuide()
