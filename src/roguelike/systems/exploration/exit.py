"""The way out of a dungeon."""

import esper

from roguelike.components.exploration import Arrived, AtExit, Leave, Stay
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.grid.layout import Kind
from roguelike.messages.exploration import Escaped, ExitFound, Stayed
from roguelike.queries.inventory import treasure_carried
from roguelike.view import Action
from roguelike.world import Offer, System, each, end_game, get, has, report, the


class ExitSystem(System):
    """Asks on every visit to the exit whether to leave, and ends the adventure if so."""

    wakes_on = (Arrived, Leave, Stay)

    def process(self) -> None:
        for hero, (identity, position, _arrived) in each(Identity, Position, Arrived):
            if the(ExploredMap).layout.kind(position.cell) is Kind.EXIT:
                esper.add_component(hero, AtExit())
                report(ExitFound(identity))
        for hero, (identity, _stay) in each(Identity, Stay):
            esper.remove_component(hero, AtExit)
            report(Stayed(identity))
        for _, (identity, _leave) in each(Identity, Leave):
            report(Escaped(identity, treasure_carried()))
            end_game("escaped", [identity.name])

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if has(actor, AtExit):
            return "First choose whether to leave or stay." if verb == "go" else ""
        if verb not in ("leave", "stay"):
            return ""
        if the(ExploredMap).layout.kind(get(actor, Position).cell) is Kind.EXIT:
            return "You chose to stay. Step out and back in to be asked again."
        return "This room has no exit."


def offers() -> list[Offer]:
    leave = "Ends the adventure. Only a haul carried out alive counts as a high score."
    stay = "Explore on. You can come back to the exit at any time."
    return [
        Offer(Action.of("leave", "", "Leave the dungeon", about=leave), Leave()),
        Offer(Action.of("stay", "", "Stay and explore", about=stay), Stay()),
    ]
