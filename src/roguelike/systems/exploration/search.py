"""Searching a room."""

import esper

from roguelike.changes.fog import show_as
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
from roguelike.world import Offer, System, each, entities_with, exists, report, signal, the


class SearchSystem(System):
    """Uncovers a room's hidden items, or its riddle. A room is searched once."""

    wakes_on = (Search,)

    def process(self) -> None:
        for hero, (identity, position, _search) in each(Identity, Position, Search):
            report(Searched(identity, exists(Hidden), exists(Riddle)))
            for item in entities_with(Hidden):
                esper.remove_component(item, Hidden)
                esper.add_component(item, Loot())
                signal(hero, Collect())
            for _, riddle in each(Riddle):
                riddle.asked = True
                report(RiddleAsked(identity, riddle.question))
                show_as(the(ExploredMap), position.cell, Kind.SECRET)
                the(ExploredMap).unsaved.add(position.cell)
            for room in entities_with(Unsearched):
                esper.remove_component(room, Unsearched)

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "search" and exists(Monster):
            return MONSTERS_FIRST
        if verb == "search" and not exists(Unsearched):
            return "There is nothing to search here. Only empty rooms are searched, each once."
        return ""


_ABOUT = "Costs nothing. A room can be searched once."
_SEARCH = Offer(Action.of("search", "", "Search", about=_ABOUT), Search())


def offers() -> list[Offer]:
    return [_SEARCH] if exists(Unsearched) else []
