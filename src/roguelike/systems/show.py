"""Looking at the map, one's health or one's items."""

from roguelike.components.figures import Health, Identity
from roguelike.components.items import Carried, Chart
from roguelike.components.shared import Atlas
from roguelike.components.signals import Show
from roguelike.messages.items import HealthShown, ItemsShown
from roguelike.messages.rooms import MapShown
from roguelike.systems.belongings import inventory
from roguelike.systems.doors import doors_around
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, has, report, the


class ShowSystem(System):
    """Tells the player what they asked to see. It costs nothing, even in a battle."""

    wakes_on = (Show,)

    def process(self) -> None:
        for hero, show in each(Show):
            identity = get(hero, Identity)
            if show.what == "health":
                health = get(hero, Health)
                report(HealthShown(identity, health.now, health.full))
            elif show.what == "items":
                items = tuple((item.name, item.count, item.note) for item in inventory(hero))
                report(ItemsShown(identity, items))
            else:
                atlas = the(Atlas)
                ways = tuple(door.direction for door in doors_around(hero) if not door.explored)
                report(MapShown(identity, len(atlas.rooms), atlas.layout.room_count, ways))


def has_chart() -> bool:
    return any(has(item, Carried) for item, _ in each(Chart))


_OFFERS: list[Offer] = [
    (Action(f"show {what}", f"Show {what}", None, "Costs nothing."), Show(what))
    for what in ("map", "health", "items")
]


def offers() -> list[Offer]:
    return _OFFERS if has_chart() else _OFFERS[1:]
