"""What the hero knows: the floor, the outfit, and the battle."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from roguelike.battle_view import Battle, Boon, Opponent, Outfit
from roguelike.components.battle import Monster
from roguelike.components.events import Unfolding
from roguelike.components.figures import Health, Identity, Position
from roguelike.components.floors import Floors
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.items import Carried
from roguelike.components.placing import BlowDice, Blows, Hand, Power
from roguelike.components.relics import OnOffer, Part, Relic
from roguelike.components.trade import ForSale, Purse
from roguelike.components.traits import Trait, Winding
from roguelike.content.furnishing import furnish
from roguelike.dice.rolls import Dice
from roguelike.floor_view import Floor, Ware
from roguelike.frozen import later, maker_of
from roguelike.messages.placing import wanted_by
from roguelike.modes.base.dungeon import figure_of, room_view
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.signs import sign_of
from roguelike.modes.descent.table import DescentRules
from roguelike.queries import placing
from roguelike.queries.events import card_of
from roguelike.queries.inventory import Pack, names_of, pack_of
from roguelike.queries.known_map import fogged_map
from roguelike.queries.prices import price_of
from roguelike.view import FoggedMap, Room, View
from roguelike.world import (
    GAME,
    add_to_game,
    each,
    entities_with,
    family_of,
    get,
    has,
    maybe,
    the,
)

GOAL = "Go down three floors and slay the dragon, or leave at a stair with what you have."
_view = maker_of(View)


class Scenery(NamedTuple):
    """All of a view that placing dice does not change. It is kept, as it takes long to work out."""

    when: tuple[int, ...]
    floor: Floor
    chart: FoggedMap
    room: Room
    pack: Pack
    outfit: Outfit


def view_of(hero: int) -> View:
    figure, battle = figure_of(hero), battle_of(hero)
    foes = [figure_of(foe) for foe in entities_with(Monster)]
    scenery = _scenery(hero, is_fighting=battle is not None)
    return _view(
        mode=DESCRIPTION.name,
        title=the(ExploredMap).layout.title,
        seed=the(Dice).seed,
        goal=GOAL,
        player=figure.name,
        position=get(hero, Position).cell,
        stats=dict(figure.stats),
        items=later(names_of, scenery.pack.things),
        monsters=[foe.kind for foe in foes],
        forecast=None,
        map=scenery.chart,
        figure=figure,
        room=scenery.room,
        inventory=list(scenery.pack.things),
        treasure=get(hero, Purse).treasure,
        foes=foes,
        floor=scenery.floor,
        outfit=scenery.outfit,
        card=next((card_of(event, hero) for event in entities_with(Unfolding)), None),
        battle=battle,
    )


def _scenery(hero: int, is_fighting: bool) -> Scenery:
    happened, health, kept = the(Tally).messages, get(hero, Health), maybe(GAME, Scenery)
    # In one battle, only using an item or being hurt changes what is carried and can be used.
    when = happened.get("battle", 0), happened.get("use", 0), health.now == health.full
    if is_fighting and kept and kept.when == when:
        return kept
    explored = the(ExploredMap)
    floor = _floor(hero, explored)
    chart = _furnished(only_rows(fogged_map(explored), floor.rows), explored)
    scenery = Scenery(when, floor, chart, room_view(hero, explored), pack_of(hero), _outfit())
    if is_fighting:
        add_to_game(scenery)
    return scenery


def battle_of(hero: int) -> Battle | None:
    hand = maybe(hero, Hand)
    if hand is None or has(GAME, Ending):
        return None
    _, (identity, power) = each(Identity, Power)[0]
    return Battle(
        hand.round,
        hand.dice,
        placing.rerolls_left(hand),
        tuple([_opponent(hand, monster) for monster in entities_with(Monster)]),
        placing.incoming(),
        hand.fed,
        "" if identity.kind in hand.fired else wanted_by(power, hand.fed),
        hand.fired,
        hand.bonus,
        hand.factor,
    )


def _opponent(hand: Hand, monster: int) -> Opponent:
    who, health, winding = get(monster, Identity), get(monster, Health), maybe(monster, Winding)
    return Opponent(
        who.name,
        who.slot,
        health.now,
        get(monster, Blows).blows,
        placing.strike_damage(hand, monster),
        placing.parry_reach(monster),
        get(monster, BlowDice),
        family_of(monster, Trait),
        winding.blows if winding else (),
        health.now - winding.until if winding else 0,
    )


def _outfit() -> Outfit:
    power, pattern = each(Power)[0]
    return Outfit(_boon(power), pattern, tuple([_boon(relic) for relic, _ in each(Relic, Carried)]))


def _boon(entity: int) -> Boon:
    what = get(entity, Identity)
    return Boon(what.name, what.picture, what.about, family_of(entity, Part))


def rows_of_floor() -> tuple[int, int]:
    """The rows of the hero's floor. One of solid rock parts it from each other."""
    floors, layout = the(Floors), the(ExploredMap).layout
    edges = [-1, *(y for y, row in enumerate(layout.kinds.tolist()) if not any(row)), layout.height]
    return edges[floors.depth] + 1, edges[floors.depth + 1] - 1


def _floor(hero: int, explored: ExploredMap) -> Floor:
    floors, entries, here = the(Floors), the(DescentRules).floors, get(hero, Position).cell
    entry, (top, bottom) = entries[floors.depth], rows_of_floor()
    ys, xs = np.nonzero(explored.glimpsed[top : bottom + 1])
    seen = [(x, y + top) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
    below = entries[floors.depth + 1 : floors.depth + 2]
    return Floor(
        floors.depth + 1,
        len(entries),
        entry.name,
        entry.mood,
        (top, bottom),
        floors.ends[floors.depth],
        entry.multiplier,
        below[0].multiplier if below else 0,
        {cell: sign_of(cell) for cell in seen if cell != here},
        (
            *(_ware(ware, "take", 0) for ware in entities_with(OnOffer)),
            *(_ware(ware, "buy", price_of(ware)) for ware in entities_with(ForSale)),
        ),
    )


def _ware(ware: int, verb: str, price: int) -> Ware:
    what, relic = get(ware, Identity), maybe(ware, Relic)
    worth = relic.worth if relic else 0
    return Ware(what.name, what.picture, what.about, f"{verb} {what.name}", price, worth)


def _furnished(chart: FoggedMap, explored: ExploredMap) -> FoggedMap:
    """The map with the names and decors of the visited rooms that have them."""
    house, layout = the(DescentRules).house, explored.layout
    cells = sorted(
        cell for cell in explored.rooms if layout.detail(cell).name and chart.sight(cell)
    )
    if not (house and cells):
        return chart
    rooms = {cell: furnish(layout, cell, house, the(Dice)) for cell in cells}
    names = {cell: room.name for cell, room in rooms.items()}
    return replace(chart, names=names, decors={cell: room.decor for cell, room in rooms.items()})


def only_rows(chart: FoggedMap, rows: tuple[int, int]) -> FoggedMap:
    """The map with nothing known outside these rows."""
    first, last = rows[0] * chart.width, (rows[1] + 1) * chart.width
    sights, kinds, doors = (
        bytes(first) + grid[first:last] + bytes(len(grid) - last)
        for grid in (chart.sights, chart.kinds, chart.doors)
    )
    return replace(chart, sights=sights, kinds=kinds, doors=doors)
