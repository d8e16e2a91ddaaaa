"""What each door tells of the room behind it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from roguelike.components.exploration import Fixture
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.components.relics import OnOffer
from roguelike.components.trade import ForSale
from roguelike.content.entries import Entry
from roguelike.content.placing import Catalogue
from roguelike.floor_view import Glimpse, Sign
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.prose import counted, listed, some
from roguelike.world import the

_RIDDLE = Glimpse("riddle", "riddle", "One try. A right answer wins what is here.")
_RELIC = Glimpse("relic to take", "reliquary", "You have yet to choose among these.")


class SignCache(dict[Cell, tuple[int, Sign]]):
    """Each room's sign, with the visit that it dates from. A room changes only by being visited."""


def sign_of(cell: Cell) -> Sign:
    """What a room other than the hero's holds."""
    explored, cache = the(ExploredMap), the(SignCache)
    memory = explored.rooms.get(cell)
    visit = memory.last_visit if memory else 0
    if cell not in cache or cache[cell][0] != visit:
        is_secret = explored.layout.kind(cell) is Kind.SECRET
        if memory:
            cache[cell] = visit, _sign(list(_left_in(memory)), is_secret)
        else:
            cache[cell] = visit, _sign(explored.layout.detail(cell).contents or (), is_secret)
    return cache[cell][1]


def _left_in(memory: RoomMemory) -> Iterator[str]:
    for components in memory.entities:
        kinds = set(map(type, components))
        is_spent = any(isinstance(each, Fixture) and each.note for each in components)
        if OnOffer in kinds:
            yield _RELIC.name
        elif ForSale not in kinds and not is_spent:
            yield from (each.kind for each in components if isinstance(each, Identity))


def _sign(names: Sequence[str], is_secret: bool) -> Sign:
    known = the(Catalogue)
    monsters = [known.monsters[name] for name in names if name in known.monsters]
    fixtures = [known.fixtures[name] for name in names if name in known.fixtures]
    loot = [known.loot[name] for name in names if name in known.loot]
    worth = {each.name: each.treasure.points for each in loot if each.treasure}
    treasure = sum(worth.get(each.name, 0) for each in loot)
    events = [known.events[name] for name in names if name in known.events]
    features = _glimpses((*fixtures, *events)) + (_RIDDLE,) * (is_secret and bool(loot))
    rewards = _glimpses(loot) + (_RELIC,) * (_RELIC.name in names)
    health = sum(monster.health for monster in monsters)
    blows = sum(monster.blow_dice.dice for monster in monsters)
    if any(monster.relentless for monster in monsters):
        danger = 3
    elif monsters:
        danger = 1 + any(each.reliquary for each in loot)
    else:
        danger = int(any(each.trap or each.obstacle for each in fixtures))
    foes = f"{_some(monsters)} ({health} health, {counted(blows, 'blow')})" * bool(monsters)
    gains = [f"{treasure} treasure"] * bool(treasure)
    gains += [some(1, each.name) for each in rewards if each.name not in worth]
    there = [foes] * bool(foes) + [
        some(1, each.name) + " (an event)" * (each.name in known.events) for each in features
    ]
    words = ", with ".join(listed(part) for part in (there, gains) if part)
    return Sign(danger, _glimpses(monsters), health, blows, features, rewards, treasure, words)


def _glimpses(entries: Iterable[Entry]) -> tuple[Glimpse, ...]:
    return tuple(Glimpse(entry.name, entry.tile, entry.about) for entry in entries)


def _some(entries: Iterable[Entry]) -> str:
    counts = Counter(entry.name for entry in entries)
    return listed(some(count, name) for name, count in counts.items())
