"""The way out of Dungeon Run."""

import esper

from roguelike.components.figures import Identity, Position
from roguelike.components.rooms import AtExit
from roguelike.components.shared import Atlas
from roguelike.components.signals import Arrived, Leave, Stay
from roguelike.maps.layout import Kind
from roguelike.messages.rooms import Escaped, ExitFound, Stayed
from roguelike.systems.belongings import treasure_carried
from roguelike.view import Action
from roguelike.world import Offer, System, each, end_game, get, report, the


class ExitSystem(System):
    """Asks on every visit to the exit whether to leave, and ends the adventure if so."""

    wakes_on = (Arrived, Leave, Stay)

    def process(self) -> None:
        for hero, _arrived in each(Arrived):
            if the(Atlas).layout.kind(get(hero, Position).cell) is Kind.EXIT:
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
