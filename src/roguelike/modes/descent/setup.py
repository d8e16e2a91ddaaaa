"""Fills the world of a new run, and checks that of a restored one."""

from collections.abc import Iterable

import esper

from roguelike.components.battle import Monster, TurnOrder
from roguelike.components.dice_battle import (
    BlowDice,
    Blows,
    DicePool,
    Hand,
    OwnDice,
    Power,
    TakeBackPoint,
)
from roguelike.components.exploration import Floors, RestChance, Stair, Torch
from roguelike.components.figures import MOST_DICE, Health, Identity
from roguelike.components.game import ExploredMap
from roguelike.components.items import Carried
from roguelike.components.relics import DealtRelics, Forge, Gained, Relic, SideOnOffer
from roguelike.components.trade import Purse
from roguelike.components.traits import SecondForm
from roguelike.content.dice_battle import RelicRules
from roguelike.content.entries import Entry, components_of, identity_of, named
from roguelike.content.rules import EventStock, NamedStock
from roguelike.content.tables import own_names
from roguelike.dice.rolls import Dice
from roguelike.ecs.copies import Sandbox, return_to
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import (
    GAME,
    add_to_game,
    create_game_entity,
    each,
    entities_with,
    exists,
    has,
    maybe,
    the,
    the_hero,
)
from roguelike.grid.layout import Kind, Layout
from roguelike.modes.base.dungeon import spawn_hero
from roguelike.modes.base.dungeon_saves import check_dungeon, require_room_for
from roguelike.modes.descent import options, own_map
from roguelike.modes.descent.career import title_of
from roguelike.modes.descent.floors import lay_out
from roguelike.modes.descent.table import HERO_STATS, MONSTER_STATS, DescentRules
from roguelike.systems.dice_battle import dice_of
from roguelike.systems.relics import add_mark


def set_up(dice: Dice, name: object = None, map: Layout | None = None, **given: object) -> None:
    start = options.checked(map=map, **given)
    if map:
        # Imported here to keep the proof out of the game's start.
        from roguelike.modes.descent.map_rules import MAP_RULES

        layout = map
        rules, floors = own_map.fitted(start.rules, map, MAP_RULES.winning_route(map), dice)
    else:
        rules = start.rules
        layout, floors = lay_out(rules, dice, title_of(len(rules.hardships)))
    create_game_entity(dice, layout, rules)
    add_to_game(floors, DealtRelics(tuple(each.name for each in start.relics)))
    hero = spawn_hero(start.rules.heroes, start.kit.hero, name, floors.starts[floors.current])
    esper.add_component(hero, RestChance(start.rules.rest.first))
    esper.add_component(hero, Purse())
    esper.add_component(hero, start.dice)
    if rules.torch:
        add_to_game(Torch(rules.stair_rules.floors[floors.current].torch))
    _create(start.kit)
    for mark in sorted({side.mark for die in start.dice.dice for side in die.sides} - {""}):
        add_mark(named(rules.marks, mark))
    for relic in start.relics:
        signal_next(_create(relic, Carried()), Gained(hero))


def add_rules() -> None:
    """Gives a new or restored world the parts of its table that the systems read."""
    rules, layout = the(DescentRules), the(ExploredMap).layout
    is_on_a_map = the(Floors).share_a_boss
    stock = own_map.stocked(rules, layout, the(Dice)) if is_on_a_map else NamedStock(layout)
    kept_back = own_map.named_by(layout, rules)
    relics = [relic for relic in rules.relics if relic.name not in kept_back]
    own = own_names(layout.tables, "relics") | own_names(layout.tables, "marks")
    deck = RelicRules(relics, rules.choices, rules.most_relics, rules.deals_refused_relics, own)
    floors, things = rules.stair_rules, (*rules.loot, *rules.fixtures, *rules.relics)
    resting = floors.floors[the(Floors).current].rest
    add_to_game(rules.catalogue, stock, floors, deck, resting, *filter(None, [rules.torch]))
    add_to_game(EventStock.of(rules.events, things, rules.monsters))


def _create(entry: Entry, *more: object) -> int:
    return esper.create_entity(identity_of(entry), *components_of(entry), *more)


def check_descent() -> None:
    """Raises `ValueError` with the first fault found."""
    check_dungeon(the(DescentRules).monsters, HERO_STATS, MONSTER_STATS, most_health=9999)
    hero, rules, floors = the_hero(), the(DescentRules), the(Floors)
    needed = all(has(hero, kind) for kind in (DicePool, Purse, RestChance))
    if not (needed and has(GAME, DealtRelics) and has(GAME, Torch) == bool(rules.torch)):
        raise ValueError("it lacks the hero's dice, purse or rest, or its relics or torch")
    if not rules.riddles and (the(ExploredMap).layout.kinds == Kind.SECRET).any():
        raise ValueError("it has a secret room, and no riddles")
    _check_dice(hero, rules)
    if len(each(Identity, Power)) != 1 or has(hero, Hand) != has(hero, TurnOrder):
        raise ValueError("the hero's power or hand does not match its battle")
    is_whole = len(floors.starts) == len(floors.ends) == len(rules.floors)
    if not is_whole or floors.current >= len(rules.floors):
        raise ValueError("its floors do not match its table")
    if exists(Stair) and not rules.stair_rules.below(floors.current):
        raise ValueError("a stair leads to no floor")
    if not all(map(the(ExploredMap).layout.is_room, (*floors.starts, *floors.ends))):
        raise ValueError("a floor begins or ends in solid rock")
    for event in rules.events:
        for payout in filter(None, (result.payout for result in event.results)):
            require_room_for(len(payout.monsters))
    for entry in rules.monsters:
        require_room_for(1 + len(entry.second_form.calls) if entry.second_form else 0)
    pools = [hand.dice for _, hand in each(Hand)] + [blows.blows for _, blows in each(Blows)]
    if any(len(pool) > 2 * MOST_DICE for pool in pools):
        raise ValueError("someone has too many dice")
    if len(entities_with(Relic)) > len(rules.relics):
        raise ValueError("it has more relics than its table")
    for monster in entities_with(Monster):
        _check_monster(esper.components_for_entity(monster), rules)
    if point := maybe(GAME, TakeBackPoint):
        with Sandbox().world():
            return_to(point.world)
            if not exists(Hand):
                raise ValueError("a placement has no hand to go back to")
            check_descent()


def _check_dice(hero: int, rules: DescentRules) -> None:
    dice, offered = dice_of(hero), [offer.side for _, offer in each(SideOnOffer)]
    colours = [die.colour for die in dice if die.colour]
    has_forges = any(fixture.forge for fixture in rules.fixtures) or exists(Forge) or offered
    if not dice or len(set(colours)) < len(colours) or (has_forges and not has(hero, OwnDice)):
        raise ValueError("the hero's dice are missing, or cannot be told apart")
    marks = {side.mark for sides in (offered, *(die.sides for die in dice)) for side in sides}
    if not marks <= {"", *rules.catalogue.marks}:
        raise ValueError("a die has a mark that its table lacks")


def _check_monster(components: Iterable[object], rules: DescentRules) -> None:
    by_type = {type(component): component for component in components}
    if not by_type.keys() >= {Monster, Identity, Health, BlowDice, Blows}:
        raise ValueError("a monster has no blows")
    form = by_type.get(SecondForm)
    names = (form.entry, *form.calls) if isinstance(form, SecondForm) else ()
    require_room_for(len(names))
    if not rules.catalogue.monsters.keys() >= set(names):
        raise ValueError("a monster changes into one that its table lacks")
