"""What Dungeon Keep tells its players."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from roguelike.content.entries import Entry
from roguelike.content.items import ItemEntry, hotkey_slots
from roguelike.grid.layout import Tables
from roguelike.modes.base.guide import HEALTH, MAP_TIPS, DungeonGuide, Section
from roguelike.modes.base.request import Choice
from roguelike.modes.keep.table import keep_rules, keep_rules_with


class KeepGuide(DungeonGuide):
    stats: ClassVar = {
        "attack": "The dice rolled to hit. Their total must beat the target's Defence roll.",
        "defence": "The dice rolled to turn a blow aside. A tie goes to the defender.",
        "agility": "The dice rolled to act first and to dodge traps. It helps to flee and avoid.",
        "health": f"{HEALTH} Rest and health drinks restore it.",
    }
    tips: ClassVar = {
        "start": "Find the boss key, then its door. There is no map until you find one.",
        "fight": "Each percentage is an exact chance. Flee to go back, or avoid to slip past.",
        "search": "A room can be searched once, at no risk. Some hide more than they show.",
        "rest": "Resting heals, but risks an ambush, and each rest is riskier than the last.",
        "obstacle": "Failing to traverse costs health. A rope is certain, and so is turning back.",
        "riddle": "You have one try at this riddle, and a right answer wins a prize.",
        "lock": "A locked door opens as you walk through it, if you carry its key.",
        "item": "You carry something that you can use now.",
        **MAP_TIPS,
    }
    verbs = ("go", "attack", "flee", "avoid", "rest", "search", "traverse", "answer", "use", "show")
    lesson = Choice("first-steps.map", "First Steps", "It teaches one thing at a time.")

    def help(self) -> list[Section]:
        return [
            (
                "The goal",
                "Find the boss key, open the boss room and slay what waits there: the dragon, "
                "unless the map has a boss of its own. You see no map until you find the Map.",
            ),
            (
                "Fights",
                "Everyone rolls Agility once, and the highest acts first. To attack, roll Attack "
                "against the target's Defence: a higher total takes 1 health, and a tie misses. "
                "Flee takes you back the way you came. Avoid slips through any door, but is "
                "harder.",
            ),
            (
                "Rest",
                f"A rest restores up to {keep_rules().rest.heals} health, unless you are ambushed: "
                "then you gain nothing and the monsters strike first. Each rest is riskier than "
                "the last, and resting beside monsters is far worse.",
            ),
            (
                "Rooms",
                "Search each empty room once: some hold items, and some a riddle with one try at "
                "a legendary prize. A trap springs once, against your Agility. An obstacle bars "
                "the way on until you traverse it or use a rope. A locked room uses up a small "
                "key. The boss's door shows your exact chance to win behind it.",
            ),
        ]

    def heroes(self) -> Sequence[Entry]:
        return keep_rules().heroes

    def entries(self, tables: Tables) -> Sequence[Entry]:
        rules = keep_rules_with(tables)
        return *rules.heroes, *rules.monsters, *rules.items, *rules.traps, *rules.obstacles

    def cast(self) -> list[Sequence[Entry]]:
        return [keep_rules().monsters, self.heroes()]

    def hotkeys(self) -> Mapping[int, ItemEntry]:
        return hotkey_slots(keep_rules().items)


GUIDE = KeepGuide()
