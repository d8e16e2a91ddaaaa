"""The choice at a stair: out with the haul, or down."""

import esper

from roguelike.components.exploration import (
    Arrived,
    Descend,
    Floors,
    InRoom,
    Leave,
    RestChance,
    Stair,
)
from roguelike.components.figures import Identity, Position
from roguelike.components.items import Loot, Treasure
from roguelike.components.trade import Purse
from roguelike.content.rules import StairRules
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, end_game, report, signal
from roguelike.ecs.world import add_to_game, each, entities_with, exists, the
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.battle.wounds import heal
from roguelike.systems.exploration.exit import Escaped
from roguelike.view import Action, Attempt


class Descended(Message, frozen=True):
    kind = "descend"
    floor: str
    about: str

    @property
    def text(self) -> str:
        return f"You go down into {self.floor}. {self.about}"


class StairSystem(System):
    """Takes the hero to the next floor's first room, for good, or out of the game."""

    wakes_on = (Descend, Leave)

    def process(self) -> None:
        floors, rules = the(Floors), the(StairRules)
        for hero, (identity, position, _) in each(Identity, Position, Descend):
            for left in entities_with(InRoom):
                esper.delete_entity(left, immediate=True)
            floors.depth += 1
            floor = rules.floors[floors.depth]
            position.cell, position.previous = floors.starts[floors.depth], None
            report(Descended(identity, floor.name, floor.about))
            heal(hero, rules.heals)
            add_to_game(floor.rest)
            esper.add_component(hero, RestChance(rules.first_rest))
            signal(hero, Arrived(None, first=True))
        for _, (identity, _leave) in each(Identity, Leave):
            report(Escaped(identity, haul()))
            end_game("escaped", [identity.name])

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb not in ("descend", "leave"):
            return ""
        return MONSTERS_FIRST if exists(Stair) else "This room has no stair."


def stair_offers() -> list[Offer]:
    if not exists(Stair):
        return []
    rules = the(StairRules)
    below = rules.floors[the(Floors).depth + 1]
    down = (
        f"Restores up to {rules.heals} health. What you carry out from there counts "
        f"{below.multiplier} times, and death loses it all. There is no way back up."
    )
    out = "Ends the run, and banks the haul."
    return [
        Offer(Action("descend", "", f"Descend into {below.name}", about=down), Descend()),
        Offer(Action("leave", "", f"Leave with {haul()} treasure", about=out), Leave()),
    ]


def haul() -> int:
    """What would be carried out from here: the purse and what lies about, multiplied."""
    held = sum(purse.treasure for _, purse in each(Purse))
    return (held + treasure_lying()) * the(StairRules).floors[the(Floors).depth].multiplier


def treasure_lying() -> int:
    return sum(treasure.points for _, (treasure, _) in each(Treasure, Loot))
