"""Looking at the map, one's health or one's items."""

from roguelike.components.exploration import Show
from roguelike.components.figures import Health, Identity
from roguelike.components.game import ExploredMap
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, get, the
from roguelike.systems.exploration.doors import doors_around
from roguelike.systems.items.inventory import has_chart, things_carried
from roguelike.text.prose import listed
from roguelike.view import Action, Attempt


class HealthShown(Message, frozen=True):
    kind = "health"
    now: int
    full: int

    @property
    def text(self) -> str:
        return f"Your health is {self.now} of {self.full}."


class ItemsShown(Message, frozen=True):
    kind = "items"
    items: tuple[tuple[str, int, str], ...]
    """Each stack's name, count and note."""

    @property
    def text(self) -> str:
        stacks = (
            name + (f" x{count}" if count > 1 else "") + (f" ({note})" if note else "")
            for name, count, note in self.items
        )
        return f"Your items: {listed(stacks) if self.items else 'none'}."


class MapShown(Message, frozen=True):
    kind = "map"
    visited: int
    rooms: int
    unexplored: tuple[str, ...]
    """The directions from here that lead to rooms not yet visited."""

    @property
    def text(self) -> str:
        near = f" Unexplored from here: {listed(self.unexplored)}." if self.unexplored else ""
        return f"You unroll the map. You have been in {self.visited} of {self.rooms} rooms.{near}"


class ShowSystem(System):
    """Tells the player what they asked to see. It costs nothing, even in a battle."""

    wakes_on = (Show,)

    def process(self) -> None:
        for hero, (identity, show) in each(Identity, Show):
            if show.what == "health":
                health = get(hero, Health)
                report(HealthShown(identity, health.now, health.full))
            elif show.what == "items":
                items = tuple((item.name, item.count, item.note) for item in things_carried(hero))
                report(ItemsShown(identity, items))
            else:
                explored = the(ExploredMap)
                ways = tuple(door.direction for door in doors_around(hero) if not door.explored)
                report(MapShown(identity, len(explored.rooms), explored.layout.room_count, ways))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        is_map = attempt.verb == "show" and attempt.target == "map"
        return "You have not found the Map yet." if is_map and not has_chart() else ""


_OFFERS: list[Offer] = [
    Offer(Action("show", what, f"Show {what}", about="Costs nothing."), Show(what))
    for what in ("map", "health", "items")
]


def show_offers() -> list[Offer]:
    return _OFFERS if has_chart() else _OFFERS[1:]
