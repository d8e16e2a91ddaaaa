"""Stairs that go down for good, and the choice at one: out with the haul, or down."""

import esper

from roguelike.components.battle import Monster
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
from roguelike.components.game import ExploredMap
from roguelike.components.items import Loot, Treasure
from roguelike.components.trade import Purse
from roguelike.content.rules import StairRules
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, end_game, report, signal
from roguelike.ecs.world import add_to_game, each, entities_with, exists, get, room_of, the
from roguelike.grid.directions import DOWN
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.battle.wounds import heal
from roguelike.systems.exploration.exit import Escaped
from roguelike.text.prose import listed
from roguelike.view import Action, Attempt


class Descended(Message, frozen=True):
    kind = "descend"
    floor: str
    about: str

    @property
    def text(self) -> str:
        return f"You go down into {self.floor}. {self.about}"


class StairSystem(System):
    """Takes the hero to the first room of a floor below, for good, or out of the game."""

    wakes_on = (Descend, Leave)

    def process(self) -> None:
        floors, rules = the(Floors), the(StairRules)
        for hero, (identity, position, descend) in each(Identity, Position, Descend):
            for left in entities_with(InRoom):
                esper.delete_entity(left, immediate=True)
            floor = rules.floors[descend.floor]
            position.cell = floors.starts[descend.floor]
            report(Descended(identity, floor.name, floor.about))
            _begin_floor(hero, descend.floor)
            signal(hero, Arrived(None, first=True))
        for _, (identity, _leave) in each(Identity, Leave):
            report(Escaped(identity, haul()))
            end_game("escaped", [identity.name])

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb not in ("descend", "leave"):
            return ""
        if attempt.verb == "leave" and the(Floors).share_a_boss:
            return "There is no way out but to slay the boss."
        if not exists(Stair) and room_of(actor) not in the(ExploredMap).layout.stairs:
            return "This room has no stair."
        if exists(Monster):
            return MONSTERS_FIRST
        if not exists(Stair):
            return ""  # A map's stair is refused as a door is.
        downs = map(descend_action, the(StairRules).below(the(Floors).current))
        ways = (f'"{down.id}" to {down.title.casefold()}' for down in downs)
        return f"Choose {listed(ways, 'or')}."


class LandingSystem(System):
    """Begins a floor for a hero who has come down a map's stair, which is walked as a door is."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for hero, arrived in each(Arrived):
            if arrived.way and arrived.way.word == DOWN:
                below = the(Floors).current + 1
                _begin_floor(hero, below)
                signal(hero, Descend(below))


def _begin_floor(hero: int, index: int) -> None:
    rules = the(StairRules)
    the(Floors).current = index
    get(hero, Position).previous = None
    heal(hero, rules.heals)
    add_to_game(rules.floors[index].rest)
    esper.add_component(hero, RestChance(rules.first_rest))


def stair_offers() -> list[Offer]:
    if not exists(Stair):
        return []
    below = the(StairRules).below(the(Floors).current)
    out = Action(
        "leave", "", f"Leave with {haul()} treasure", about="Ends the run, and banks the haul."
    )
    return [*(Offer(descend_action(index), Descend(index)) for index in below), Offer(out, Leave())]


def descend_action(index: int) -> Action:
    """Going down to a floor. Plain `descend` takes the first, and any other goes by its name."""
    rules = the(StairRules)
    floor, is_first = rules.floors[index], index == rules.below(the(Floors).current)[0]
    about = (
        f"Restores up to {rules.heals} health. What you carry out from there counts "
        f"{floor.multiplier} times, and death loses it all. There is no way back up."
    )
    target = "" if is_first else floor.name.removeprefix("the ")
    return Action("descend", target, f"Descend into {floor.name}", about=about)


def haul() -> int:
    """What would be carried out from here: the purse and what lies about, multiplied."""
    held = sum(purse.treasure for _, purse in each(Purse))
    return (held + treasure_lying()) * the(StairRules).floors[the(Floors).current].multiplier


def treasure_lying() -> int:
    return sum(treasure.points for _, (treasure, _) in each(Treasure, Loot))
