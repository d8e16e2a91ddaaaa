"""Looking at the map, one's health or one's items."""

from roguelike.components.exploration import Show
from roguelike.components.figures import Health, Identity
from roguelike.components.game import ExploredMap
from roguelike.messages.exploration import MapShown
from roguelike.messages.items import HealthShown, ItemsShown
from roguelike.queries.doors import doors_around
from roguelike.queries.inventory import has_chart, inventory
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, report, the


class ShowSystem(System):
    """Tells the player what they asked to see. It costs nothing, even in a battle."""

    wakes_on = (Show,)

    def process(self) -> None:
        for hero, (identity, show) in each(Identity, Show):
            if show.what == "health":
                health = get(hero, Health)
                report(HealthShown(identity, health.now, health.full))
            elif show.what == "items":
                items = tuple((item.name, item.count, item.note) for item in inventory(hero))
                report(ItemsShown(identity, items))
            else:
                explored = the(ExploredMap)
                ways = tuple(door.direction for door in doors_around(hero) if not door.explored)
                report(MapShown(identity, len(explored.rooms), explored.layout.room_count, ways))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return "You have not found the Map yet." if (verb, target) == ("show", "map") else ""


_OFFERS: list[Offer] = [
    Offer(Action.of("show", what, f"Show {what}", about="Costs nothing."), Show(what))
    for what in ("map", "health", "items")
]


def offers() -> list[Offer]:
    return _OFFERS if has_chart() else _OFFERS[1:]
