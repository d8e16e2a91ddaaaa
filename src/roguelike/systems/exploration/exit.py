"""The way out of Dungeon Run."""

import esper

from roguelike.components.exploration import Arrived, AtExit, Leave, Stay
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.grid.layout import Kind
from roguelike.messages.exploration import Escaped, ExitFound, Stayed
from roguelike.queries.inventory import treasure_carried
from roguelike.view import Action
from roguelike.world import Offer, System, each, end_game, get, report, the


class ExitSystem(System):
    """Asks on every visit to the exit whether to leave, and ends the adventure if so."""

    wakes_on = (Arrived, Leave, Stay)

    def process(self) -> None:
        for hero, _arrived in each(Arrived):
            if the(ExploredMap).layout.kind(get(hero, Position).cell) is Kind.EXIT:
                esper.add_component(hero, AtExit())
                report(ExitFound(get(hero, Identity)))
        for hero, _stay in each(Stay):
            esper.remove_component(hero, AtExit)
            report(Stayed(get(hero, Identity)))
        for hero, _leave in each(Leave):
            identity = get(hero, Identity)
            report(Escaped(identity, treasure_carried()))
            end_game("escaped", [identity.name])


def offers() -> list[Offer]:
    leave = "Ends the adventure. Only a haul carried out alive counts as a high score."
    stay = "Explore on. You can come back to the exit at any time."
    return [
        (Action("leave", "Leave the dungeon", None, leave), Leave()),
        (Action("stay", "Stay and explore", None, stay), Stay()),
    ]
