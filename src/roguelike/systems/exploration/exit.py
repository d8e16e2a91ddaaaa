"""The way out of a dungeon."""

import esper

from roguelike.components.exploration import Arrived, AtExit, Leave, Stay
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, end_game, report
from roguelike.ecs.world import each, get, has, the
from roguelike.grid.layout import Kind
from roguelike.systems.items.inventory import treasure_carried
from roguelike.view import Action, Attempt


class ExitFound(Message, frozen=True):
    kind = "exit"

    @property
    def text(self) -> str:
        return "Daylight! This room holds the exit. You may leave, or stay for more."


class Stayed(Message, frozen=True):
    kind = "stay"

    @property
    def text(self) -> str:
        return "You turn your back on the daylight. The exit will be here when you return."


class Escaped(Message, frozen=True):
    kind = "escape"
    treasure: int

    @property
    def text(self) -> str:
        return f"You leave the dungeon alive, with {self.treasure or 'no'} treasure."

    @property
    def brief(self) -> str:
        return ""  # The ending says the same.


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

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if has(actor, AtExit):
            return "First choose whether to leave or stay." if attempt.verb == "go" else ""
        if attempt.verb not in ("leave", "stay"):
            return ""
        if the(ExploredMap).layout.kind(get(actor, Position).cell) is Kind.EXIT:
            return "You chose to stay. Step out and back in to be asked again."
        return "This room has no exit."


def exit_offers() -> list[Offer]:
    leave = "Ends the adventure. Only a haul carried out alive counts as a high score."
    stay = "Explore on. You can come back to the exit at any time."
    return [
        Offer(Action("leave", "", "Leave the dungeon", about=leave), Leave()),
        Offer(Action("stay", "", "Stay and explore", about=stay), Stay()),
    ]
