"""Searching a room."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Search, Unsearched
from roguelike.components.figures import Identity
from roguelike.components.hazards import Riddle
from roguelike.components.items import Collect, Hidden, Loot
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, exists
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.view import Action, Attempt


class Searched(Message, frozen=True):
    kind = "search"
    found_items: bool
    found_secret: bool

    @property
    def text(self) -> str:
        if self.found_secret:
            return "You search the room, and a stone face opens its eyes. This is a secret room!"
        return f"You search the room and find {'something' if self.found_items else 'only dust'}."

    @property
    def brief(self) -> str:
        if self.found_secret:
            return self.text
        return "" if self.found_items else "You find nothing."  # The next line names any find.


class SearchSystem(System):
    """Uncovers a room's hidden items. A room is searched once."""

    wakes_on = (Search,)

    def process(self) -> None:
        for hero, (identity, _search) in each(Identity, Search):
            report(Searched(identity, exists(Hidden), exists(Riddle)))
            for item in entities_with(Hidden):
                esper.remove_component(item, Hidden)
                esper.add_component(item, Loot())
                signal(hero, Collect())
            for room in entities_with(Unsearched):
                esper.remove_component(room, Unsearched)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "search" and exists(Monster):
            return MONSTERS_FIRST
        if attempt.verb == "search" and not exists(Unsearched):
            return "There is nothing to search here. Only empty rooms are searched, each once."
        return ""


def search_offers() -> list[Offer]:
    if not exists(Unsearched):
        return []
    about = "Costs nothing. A room can be searched once."
    return [Offer(Action("search", "", "Search", about=about), Search())]
