"""What each door tells of the room behind it."""

from collections import Counter
from collections.abc import Container, Iterable
from functools import lru_cache

from roguelike.components.exploration import Fixture, Floors, Torch
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap
from roguelike.components.relics import OnOffer, SideOnOffer
from roguelike.components.tags import decode_entities
from roguelike.components.trade import ForSale
from roguelike.content.dice_battle import Catalogue, DiceMonsterEntry
from roguelike.content.entries import Entry, NameableEntry, identity_of
from roguelike.content.events import EventEntry
from roguelike.content.rules import NamedStock
from roguelike.ecs.messages import several
from roguelike.ecs.world import GAME, maybe, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.text.prose import counted, listed, some
from roguelike.view import Glimpse, Sign

_RIDDLE = Glimpse("riddle", "riddle", "One try. A right answer wins what is here.")
_DISCOVERY = Glimpse("discovery", "emblem secret", "Coming here changes something.", gives="key")
_STAIR = Glimpse("stair", "stair down", "It leads down, for good.")
_RELIC = Glimpse("relic to take", "reliquary", "You have yet to choose among these.", gives="relic")


def signs_of(cells: Iterable[Cell]) -> dict[Cell, Sign]:
    """What each of these rooms holds. The hero's own cannot be among them."""
    explored, known, floors, signs = the(ExploredMap), the(Catalogue), the(Floors), {}
    layout, torch, end = explored.layout, maybe(GAME, Torch), floors.ends[floors.current]
    stock = the(NamedStock)
    for cell in cells:
        memory = explored.rooms.get(cell)
        names = _left_in(memory.entities) if memory else stock.at(cell)
        gained = torch.boss_health if torch and cell == end else 0
        signs[cell] = _sign(
            known, names, layout.kind(cell), gained, cell in layout.stairs, stock.keys
        )
    return signs


def boss_of(floor: int) -> Glimpse:
    """The first monster that the last room of a floor began with."""
    names = the(NamedStock).at(the(Floors).ends[floor])
    return _sign(the(Catalogue), names, Kind.BOSS, 0).monsters[0]


@lru_cache(maxsize=256)
def _left_in(entities: bytes) -> tuple[str, ...]:
    """The names of what still matters in a room that was left."""
    names = []
    for components in decode_entities(entities):
        kinds = set(map(type, components))
        is_spent = any(isinstance(each, Fixture) and each.note for each in components)
        if OnOffer in kinds:
            names.append(_RELIC.name)
        elif kinds.isdisjoint((ForSale, SideOnOffer)) and not is_spent:
            names += [each.kind for each in components if isinstance(each, Identity)]
    return tuple(names)


@lru_cache(maxsize=256)
def _sign(
    known: Catalogue,
    names: tuple[str, ...],
    kind: Kind,
    gained: int,
    has_stair: bool = False,
    keys: frozenset[str] = frozenset(),
) -> Sign:
    """The sign of a room that holds these things. `gained` is its boss's health from the dark."""
    monsters = [known.monsters[name] for name in names if name in known.monsters]
    fixtures = [known.fixtures[name] for name in names if name in known.fixtures]
    loot = [known.loot[name] for name in names if name in known.loot]
    has_hidden = any(each.hidden for each in loot)
    loot = [each for each in loot if not each.hidden]
    worth = {each.name: each.treasure.points for each in loot if each.treasure}
    treasure = sum(worth.get(each.name, 0) for each in loot)
    events = [known.events[name] for name in names if name in known.events]
    relics = [known.relics[name] for name in names if name in known.relics]
    features, rewards = _glimpses((*fixtures, *events), keys), _glimpses((*loot, *relics), keys)
    if kind is Kind.SECRET and loot:
        features += (_RIDDLE,)
    if has_hidden:
        rewards += (_DISCOVERY,)
    if has_stair:
        features += (_STAIR,)
    if _RELIC.name in names:
        rewards += (_RELIC,)
    health = sum(monster.health for monster in monsters) + gained
    fixed = [face for each in monsters if each.set_blows for face in each.set_blows.faces]
    pools = [monster.blow_dice for monster in monsters]
    blows = len(fixed) + sum(pool.dice for pool in pools)
    threat = sum(fixed) + sum(pool.dice * (pool.low + pool.high) / 2 for pool in pools)
    if any(monster.relentless or kind is Kind.BOSS for monster in monsters):
        danger = 3
    elif monsters:
        danger = 1 + bool(relics or any(each.reliquary for each in loot))
    else:
        danger = int(any(each.trap or each.obstacle for each in fixtures))
    attack = counted(blows, "blow")
    if len(fixed) == blows:
        attack += f": {listed(map(str, fixed))}"
    there = [f"{_counted_by_kind(monsters)} ({health} health, {attack})"] if monsters else []
    for feature in features:
        name = feature.proper_name or _with_article(feature.name)
        there.append(f"{name} (an event)" if feature.is_event else name)
    gains = [f"{treasure} treasure"] if treasure else []
    gains += [each.proper_name or some(1, each.name) for each in rewards if each.name not in worth]
    words = ", with ".join(listed(part) for part in (there, gains) if part)
    return Sign(
        danger, _glimpses(monsters), health, blows, features, rewards, treasure, words, threat
    )


def _glimpses(entries: Iterable[Entry], keys: Container[str] = ()) -> tuple[Glimpse, ...]:
    return tuple(
        Glimpse(
            entry.name,
            entry.tile,
            entry.about,
            is_event=isinstance(entry, EventEntry),
            is_hazard=isinstance(entry, DiceMonsterEntry) and entry.hazard is not None,
            gives="key" if entry.name in keys else entry.gives,
            proper_name=entry.proper_name if isinstance(entry, NameableEntry) else "",
        )
        for entry in entries
    )


def _with_article(name: str) -> str:
    """An event's name may have an article of its own."""
    return name if name.startswith(("the ", "a ", "an ")) else some(1, name)


def _counted_by_kind(entries: Iterable[Entry]) -> str:
    counts = Counter(map(identity_of, entries))
    return listed(several(count, who) for who, count in counts.items())
