"""Searching a room."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Search, Unsearched
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Riddle
from roguelike.components.items import Collect, Hidden, Loot
from roguelike.grid.layout import Kind
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.exploration import Searched
from roguelike.messages.hazards import RiddleAsked
from roguelike.view import Action
from roguelike.world import Offer, System, each, report, signal, the


class SearchSystem(System):
    """Uncovers a room's hidden items, or its riddle. A room is searched once."""

    wakes_on = (Search,)

    def process(self) -> None:
        for hero, (identity, position, _search) in each(Identity, Position, Search):
            report(Searched(identity, bool(each(Hidden)), bool(each(Riddle))))
            for item, _hidden in each(Hidden):
                esper.remove_component(item, Hidden)
                esper.add_component(item, Loot())
                signal(hero, Collect())
            for _, riddle in each(Riddle):
                riddle.asked = True
                report(RiddleAsked(identity, riddle.question))
                explored, (x, y) = the(ExploredMap), position.cell
                explored.looks[y, x] = Kind.SECRET.value
                explored.unsaved.add((x, y))
            for room, _unsearched in each(Unsearched):
                esper.remove_component(room, Unsearched)

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "search" and each(Monster):
            return MONSTERS_FIRST
        if verb == "search" and not each(Unsearched):
            return "There is nothing to search here. Only empty rooms are searched, each once."
        return ""


_SEARCH = Action.of("search", "", "Search", about="Costs nothing. A room can be searched once.")


def offers() -> list[Offer]:
    return [Offer(_SEARCH, Search())] if each(Unsearched) else []
