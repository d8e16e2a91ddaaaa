"""What the hero knows: the floor, their power and relics, the battle, and how the run ended."""

import numpy as np
from msgspec import structs

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import BlowDice, Blows, Hand, Power
from roguelike.components.exploration import Floors
from roguelike.components.figures import Health, Identity, Position
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.items import Carried
from roguelike.components.relics import OnOffer, Relic, RelicPart
from roguelike.components.trade import ForSale, Purse
from roguelike.components.traits import Trait, Winding
from roguelike.content.room_looks import look_of
from roguelike.content.rooms import furnish
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import fogged_map, whole_map
from roguelike.ecs.world import (
    GAME,
    each,
    entities_with,
    family_of,
    get,
    has,
    maybe,
    room_of,
    the,
    the_hero,
)
from roguelike.modes.base.dungeon import figure_of, hero_name, room_view
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.signs import sign_of
from roguelike.modes.descent.table import DescentRules
from roguelike.systems import dice_battle, events, exploration, items, trade
from roguelike.text.prose import counted, listed, some
from roguelike.view import Battle, Floor, FoggedMap, Loadout, Opponent, Perk, Revealed, View, Ware

GOAL = "Go down three floors and slay the dragon, or leave at a stair with what you have."


def view_of(hero: int) -> View:
    explored, figure = the(ExploredMap), figure_of(hero)
    foes, floor = [figure_of(foe) for foe in entities_with(Monster)], _floor(hero, explored)
    room, hoard = room_view(hero, explored), _hoard()
    return View(
        mode=DESCRIPTION.name,
        title=explored.layout.title,
        seed=the(Dice).seed,
        goal=GOAL,
        player=figure.name,
        position=room_of(hero),
        stats=dict(figure.stats),
        monsters=[foe.kind for foe in foes],
        forecast=None,
        map=_furnished(_only_rows(fogged_map(explored), floor.rows), explored),
        figure=figure,
        room=structs.replace(room, loot=[]) if hoard else room,
        inventory=items.things_carried(hero),
        treasure=get(hero, Purse).treasure,
        foes=foes,
        floor=floor,
        outfit=_loadout(),
        card=events.waiting_card(hero),
        battle=battle_of(hero),
        hoard=hoard,
    )


def _hoard() -> int:
    """The dragon's death ends the game before its treasure is picked up, but the haul counts it."""
    ending = maybe(GAME, Ending)
    return exploration.treasure_lying() if ending and ending.winners else 0


def battle_of(hero: int) -> Battle | None:
    hand = maybe(hero, Hand)
    if hand is None or has(GAME, Ending):
        return None
    _, (identity, power) = each(Identity, Power)[0]
    return Battle(
        hand.round,
        hand.dice,
        dice_battle.rerolls_left(hand),
        tuple([_opponent(hand, monster) for monster in entities_with(Monster)]),
        dice_battle.incoming(),
        hand.fed,
        "" if identity.kind in hand.fired else dice_battle.wanted_by(power, hand.fed),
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
        dice_battle.strike_damage(hand, monster),
        dice_battle.parry_reach(monster),
        get(monster, BlowDice),
        family_of(monster, Trait),
        winding.blows if winding else (),
        health.now - winding.until if winding else 0,
    )


def _loadout() -> Loadout:
    power, pattern = each(Power)[0]
    return Loadout(
        _perk(power), pattern, tuple([_perk(relic) for relic, _ in each(Relic, Carried)])
    )


def _perk(entity: int) -> Perk:
    what = get(entity, Identity)
    return Perk(what.name, what.picture, what.about, family_of(entity, RelicPart))


def _rows_of_floor() -> tuple[int, int]:
    """The rows of the hero's floor. A row of solid rock lies between each two floors."""
    floors, layout = the(Floors), the(ExploredMap).layout
    edges = [-1, *np.flatnonzero(~layout.kinds.any(axis=1)).tolist(), layout.height]
    return edges[floors.depth] + 1, edges[floors.depth + 1] - 1


def _floor(hero: int, explored: ExploredMap) -> Floor:
    floors, entries, here = the(Floors), the(DescentRules).floors, get(hero, Position).cell
    entry, (top, bottom) = entries[floors.depth], _rows_of_floor()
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
            *(_ware(ware, "buy", trade.price_of(ware)) for ware in entities_with(ForSale)),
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
    decors = {cell: look_of(layout.detail(cell)) or room.decor for cell, room in rooms.items()}
    return structs.replace(chart, names=names, decors=decors)


def _only_rows(chart: FoggedMap, rows: tuple[int, int]) -> FoggedMap:
    """The map with nothing known outside these rows."""
    first, last = rows[0] * chart.width, (rows[1] + 1) * chart.width
    sights, kinds, doors = (
        bytes(first) + grid[first:last] + bytes(len(grid) - last)
        for grid in (chart.sights, chart.kinds, chart.doors)
    )
    return structs.replace(chart, sights=sights, kinds=kinds, doors=doors)


def revealed_floor() -> Revealed:
    return Revealed(_only_rows(whole_map(the(ExploredMap)), _rows_of_floor()), {}, "")


def summary_of(ending: Ending) -> list[str]:
    rules, name = the(DescentRules), hero_name()
    floor, held = rules.floors[the(Floors).depth], get(the_hero(), Purse).treasure
    haul = exploration.haul()
    worth = f"{haul} treasure ({haul // floor.multiplier} times {floor.multiplier})"
    by = f" to {ending.killer}" if ending.killer else ""
    loss = f", and lost {held} treasure" if held else ""
    headline = {
        "slain": f"{name} slew the dragon, took its hoard of {_hoard()}, and carried out {worth}.",
        "escaped": f"{name} climbed out of {floor.name} with {worth}.",
        "defeated": f"{name} fell{by} in {floor.name}{loss}.",
    }[ending.kind]
    happened = the(Tally).messages
    carried = [relic.name for _, (relic, _, _) in each(Identity, Relic, Carried)]
    return [
        headline,
        f"Fought {some(happened.get('battle', 0), 'battle')}, in "
        f"{counted(happened.get('hand', 0), 'round')}.",
        f"Relics: {listed(carried) if carried else 'none'}.",
    ]
