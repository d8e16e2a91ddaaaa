"""The choice at a stair: out with the haul, or down."""

import esper

from roguelike.changes.healing import heal
from roguelike.components.exploration import Arrived, InRoom, Leave, RestChance
from roguelike.components.figures import Identity, Position
from roguelike.components.floors import Descend, Floors, Stair
from roguelike.content.floors import StairRules
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.exploration import Escaped
from roguelike.messages.floors import Descended
from roguelike.queries.floors import haul
from roguelike.view import Action
from roguelike.world import (
    Offer,
    System,
    add_to_game,
    each,
    end_game,
    entities_with,
    exists,
    report,
    signal,
    the,
)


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

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb not in ("descend", "leave"):
            return ""
        return MONSTERS_FIRST if exists(Stair) else "This room has no stair."


def offers() -> list[Offer]:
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
        Offer(Action.of("descend", "", f"Descend into {below.name}", about=down), Descend()),
        Offer(Action.of("leave", "", f"Leave with {haul()} treasure", about=out), Leave()),
    ]
