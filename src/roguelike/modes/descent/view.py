"""What the hero knows: the floor, their power and relics, the battle, and how the run ended."""

import numpy as np
from msgspec import structs

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import BlowDice, Blows, Hand, Power, Side
from roguelike.components.exploration import Floors, Met, Torch
from roguelike.components.figures import Health, Identity, Position
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.items import Carried
from roguelike.components.relics import Forging, Mark, OnOffer, Relic, RelicPart, SideOnOffer
from roguelike.components.trade import ForSale, Purse
from roguelike.components.traits import Trait, Winding
from roguelike.content.dice_battle import Catalogue, RelicRules
from roguelike.content.entries import components_of
from roguelike.content.room_looks import look_of
from roguelike.content.rooms import furnish
from roguelike.content.rules import NamedStock, RestRules, StairRules
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import charted_map, fogged_map, whole_map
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
from roguelike.grid.directions import Cell
from roguelike.grid.layout import FloorSpan
from roguelike.modes.base.dungeon import figure_of, hero_name, room_view, with_decors
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.signs import boss_of, signs_of
from roguelike.modes.descent.table import DescentRules
from roguelike.systems import dice_battle, events, exploration, items, trade
from roguelike.text.prose import counted, listed, some, the_floor
from roguelike.view import (
    Battle,
    Floor,
    FoggedMap,
    Loadout,
    NewSide,
    Opponent,
    Perk,
    Revealed,
    View,
    Ware,
    WayDown,
)

GOAL = "Go down three floors and slay the last boss, or leave at a stair with what you have."
_SIGHT = 15
"""How many rooms far the hero sees what a floor holds. Only an author's floor is larger."""


def view_of(hero: int) -> View:
    explored, figure = the(ExploredMap), figure_of(hero)
    foes, floor = [figure_of(foe) for foe in entities_with(Monster)], _floor(hero, explored)
    room, hoard = room_view(hero, explored), _hoard()
    chart = fogged_map(explored) if floor.torch is None else charted_map(explored)
    return View(
        mode=DESCRIPTION.name,
        title=explored.layout.title,
        seed=the(Dice).seed,
        goal=_goal_on_a_map(floor) if floor.is_on_a_map else GOAL,
        player=figure.name,
        position=room_of(hero),
        stats=dict(figure.stats),
        monsters=[foe.kind for foe in foes],
        forecast=None,
        map=_furnished(_own_floor(chart), explored),
        figure=figure,
        room=structs.replace(room, loot=[]) if hoard else room,
        inventory=items.things_carried(hero),
        treasure=get(hero, Purse).treasure,
        foes=foes,
        floor=floor,
        outfit=_loadout(hero),
        card=events.waiting_card(hero),
        battle=battle_of(hero),
        hoard=hoard,
        author=explored.layout.author,
        intro=explored.layout.intro,
    )


def _goal_on_a_map(floor: Floor) -> str:
    if not floor.below:
        return f"Slay {floor.guardian.called}."
    floors = counted(floor.count - floor.number, "floor")
    return f"Go down {floors} and slay {floor.guardian.called}."


def _hoard() -> int:
    """The game ends before the last boss's treasure is picked up, but the haul counts it."""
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
        "" if dice_battle.why_no_power(hand, identity) else dice_battle.wanted_by(power, hand.fed),
        hand.fired,
        hand.bonus,
        hand.factor,
        tuple([index for index, die in enumerate(hand.dice) if dice_battle.is_wild(die)]),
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
        {
            mark: (
                dice_battle.strike_damage(hand, monster, mark),
                dice_battle.parry_reach(monster, mark),
            )
            for mark in [die.mark for die in hand.dice if die.mark and not die.is_placed]
        },
    )


def _loadout(hero: int) -> Loadout:
    power, pattern = each(Power)[0]
    marks = [_perk(entity, mark.worth) for entity, mark in each(Mark)]
    return Loadout(
        _perk(power),
        pattern,
        tuple([_perk(entity, r.worth, r.rarity) for entity, (r, _) in each(Relic, Carried)]),
        the(RelicRules).most,
        tuple(dice_battle.dice_of(hero)),
        {mark.name: mark for mark in marks},
    )


def _perk(entity: int, worth: int = 0, rarity: str = "") -> Perk:
    what = get(entity, Identity)
    return Perk(what.name, what.picture, what.about, family_of(entity, RelicPart), worth, rarity)


def _rows_of_floor() -> tuple[int, int]:
    return the(ExploredMap).layout.floor_rows[the(Floors).current]


def _rooms_in_sight(here: Cell, explored: ExploredMap) -> list[Cell]:
    """Those of the hero's floor that are near, and any that hold a key."""
    (x, y), (top, bottom) = here, _rows_of_floor()
    left, first = max(x - _SIGHT, 0), max(y - _SIGHT, top)
    near = explored.layout.kinds[first : min(y + _SIGHT, bottom) + 1, left : x + _SIGHT + 1]
    rooms = [(left + dx, first + dy) for dx, dy in np.argwhere(near.T).tolist()]
    return rooms + [cell for cell in the(NamedStock).key_rooms if top <= cell[1] <= bottom]


def _floor(hero: int, explored: ExploredMap) -> Floor:
    floors, stairs, here = the(Floors), the(StairRules), get(hero, Position).cell
    entries, torch, met = the(DescentRules).floors, maybe(GAME, Torch), maybe(GAME, Met)
    entry, terms = entries[floors.current], stairs.floors[floors.current]
    top, bottom = _rows_of_floor()
    downs = tuple(cell for cell in explored.layout.stairs if top <= cell[1] <= bottom)
    end = downs[0] if downs else floors.ends[floors.current]
    seen = [cell for cell in (*_rooms_in_sight(here, explored), *downs, end) if cell != here]
    if not torch:
        seen = [(x, y) for x, y in seen if explored.glimpsed[y, x]]
    below, deepest = stairs.below(floors.current), max([each.depth for each in stairs.floors])
    last = [index for index, each in enumerate(stairs.floors) if each.depth == deepest]
    return Floor(
        number=terms.depth,
        count=deepest,
        name=entry.name,
        mood=explored.layout.mood or entry.mood,
        rows=(top, bottom),
        end=end,
        multiplier=entry.multiplier,
        next_multiplier=entries[below[0]].multiplier if below else 0,
        signs=signs_of(seen),
        wares=(
            *(_ware(ware, "take", 0) for ware in entities_with(OnOffer)),
            *(_ware(ware, "buy", trade.price_of(ware)) for ware in entities_with(ForSale)),
        ),
        ambience=entry.ambience,
        guardian=boss_of(floors.current),
        torch=torch.left if torch else None,
        dark_health=entry.dark_health,
        boss_health_gained=torch.boss_health if torch else 0,
        rest_heals=the(RestRules).heals,
        new_sides=tuple([_new_side(entity, offer.side) for entity, offer in each(SideOnOffer)]),
        below=tuple([_way_down(index) for index in below]),
        last_bosses=tuple(map(boss_of, [floors.current] if floors.current in last else last)),
        met=met.names if met else (),
        stairs=downs,
        is_on_a_map=floors.share_a_boss,
    )


def _ware(ware: int, verb: str, price: int) -> Ware:
    what, relic = get(ware, Identity), maybe(ware, Relic)
    perk = _perk(ware, relic.worth, relic.rarity) if relic else None
    action, worth = f"{verb} {what.name}", relic.worth if relic else 0
    gives = "relic" if relic else the(Catalogue).loot[what.kind].gives
    return Ware(what.name, what.picture, what.about, action, price, worth, gives, perk)


def _new_side(entity: int, side: Side) -> NewSide:
    entry = the(Catalogue).marks[side.mark]
    parts = tuple(part for part in components_of(entry) if isinstance(part, RelicPart))
    mark = Perk(entry.name, entry.tile, entry.about, parts, entry.mark.worth)
    return NewSide(side, mark, f"forge {side.mark}", has(entity, Forging))


def _way_down(index: int) -> WayDown:
    entry, action = the(DescentRules).floors[index], exploration.descend_action(index)
    return WayDown(entry.name, entry.about, entry.prizes, entry.mood, boss_of(index), action.id)


def _furnished(chart: FoggedMap, explored: ExploredMap) -> FoggedMap:
    """The map with the names and decors of the visited rooms that have them."""
    house, layout = the(DescentRules).house, explored.layout
    if not (house and the(DescentRules).floors[the(Floors).current].is_house):
        return (with_decors(chart, explored) if the(Floors).share_a_boss else None) or chart
    cells = sorted(cell for cell in explored.rooms if chart.sight(cell))
    rooms = {cell: furnish(layout, cell, house, the(Dice)) for cell in cells}
    names = {cell: room.name for cell, room in rooms.items()}
    decors = {cell: look_of(layout.detail(cell)) or room.decor for cell, room in rooms.items()}
    return structs.replace(chart, names=names, decors=decors)


def _own_floor(chart: FoggedMap) -> FoggedMap:
    return chart.only(FloorSpan("", *_rows_of_floor()))


def revealed_floor() -> Revealed:
    return Revealed(_own_floor(whole_map(the(ExploredMap))), {}, "")


def summary_of(ending: Ending) -> list[str]:
    rules, name = the(DescentRules), hero_name()
    floor, held = rules.floors[the(Floors).current], get(the_hero(), Purse).treasure
    boss, found = boss_of(the(Floors).current).called, held + exploration.treasure_lying()
    worth = f"{exploration.haul()} treasure ({found} times {floor.multiplier})"
    spoils = f", took a hoard of {_hoard()}, and carried out {worth}"
    loss = f", and lost {held} treasure" if held else ""
    if the(Floors).share_a_boss:
        spoils = loss = ""  # A game on a map banks nothing.
    by = f" to {ending.killer}" if ending.killer else ""
    headline = {
        "slain": f"{name} slew {boss}{spoils}.",
        "escaped": f"{name} climbed out of {floor.name} with {worth}.",
        "defeated": f"{name} fell{by} in {the_floor(floor.name)}{loss}.",
    }[ending.kind]
    happened = the(Tally).messages
    carried = [relic.name for _, (relic, _, _) in each(Identity, Relic, Carried)]
    return [
        headline,
        f"Fought {some(happened.get('battle', 0), 'battle')}, in "
        f"{counted(happened.get('hand', 0), 'round')}.",
        f"Relics: {listed(carried) if carried else 'none'}.",
    ]
