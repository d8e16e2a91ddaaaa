"""How the Haunted Mansion is set up. rule_sets.py lists the systems that play it."""

import esper
from msgspec import structs

from roguelike.components.exploration import Arrived, RoomNames
from roguelike.components.figures import Player, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import Guest, Haunt, Insane, MansionClock
from roguelike.components.items import Loot
from roguelike.content.entries import by_name, components_of, identity_of, named
from roguelike.content.rooms import with_names
from roguelike.content.rules import EventDeck, EventStock, HauntRules
from roguelike.content.tables import own_names
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, signal_next
from roguelike.ecs.world import GAME, add_to_game, create_game_entity, entities_with, has, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.modes.base.mode import Mode
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.house import new_house
from roguelike.modes.mansion.options import (
    USUAL_SEATS,
    chosen_bots,
    chosen_cast,
    chosen_haunts,
    chosen_names,
    chosen_rules,
    start_of,
)
from roguelike.modes.mansion.rule_sets import BALANCED, RULE_SETS, RuleSet
from roguelike.modes.mansion.saves import check_events, check_haunt, check_seats, haunts_of
from roguelike.modes.mansion.summary import revealed_house, summary_of
from roguelike.modes.mansion.table import (
    HAUNT_AT,
    STATS,
    USUAL_RULES,
    CharacterEntry,
    MansionRules,
    mansion_rules,
    mansion_rules_with,
    rule_sets,
)
from roguelike.modes.mansion.view import view_for
from roguelike.systems import events, exploration, haunt
from roguelike.view import Revealed, View


class Mansion(Mode):
    description = DESCRIPTION
    rules_type = MansionRules
    systems = BALANCED

    def set_up(
        self,
        dice: Dice,
        players: object = USUAL_SEATS,
        bots: object = 0,
        names: object = (),
        rules: object = USUAL_RULES,
        haunt: object = None,
        map: Layout | None = None,
    ) -> None:
        rule_set = chosen_rules(rules)
        table = (
            mansion_rules_with(map.tables, rule_set, map.placed) if map else mansion_rules(rule_set)
        )
        cast = chosen_cast(players, table.characters, dice.apart("cast"))
        computer = chosen_bots(bots, len(cast))
        called = chosen_names(names, cast)
        layout = map or new_house(table.rooms, dice.apart("house"))
        start = start_of(layout)
        if map:
            layout = with_names(map, start, table.rooms, dice.apart("names"))
        table = structs.replace(table, haunts=chosen_haunts(haunt, rule_set, layout))
        create_game_entity(dice, layout, table)
        add_to_game(MansionClock(), events.plan_events(start, table.event_frequency, HAUNT_AT))
        guests = [
            _seat_guest(entry, called[seat], seat, seat in computer, start)
            for seat, entry in enumerate(cast)
        ]
        for seat, entry in enumerate(cast):
            if kit := named(rule_sets(), rule_set).kits.get(entry.name):
                events.spawn_gift(kit, seat)
        _lay_out_items(layout, table)
        esper.add_component(guests[0], Turn())
        signal_next(guests[0], Arrived(None, first=True))

    def add_rules(self) -> None:
        table, explored = the(MansionRules), the(ExploredMap)
        deck = list(map(_rule_set().adapt, table.events))
        add_to_game(EventDeck(deck, own_names(explored.layout.tables, "events")))
        add_to_game(EventStock.of(deck, table.items))
        add_to_game(HauntRules(HAUNT_AT, haunts_of(table)), table.rooms, RoomNames())
        if has(GAME, Haunt):
            add_to_game(*components_of(haunt.haunt_entry()))
            check_haunt()
        exploration.name_rooms(explored.rooms)

    def systems_in_play(self) -> tuple[System, ...]:
        return _rule_set().systems

    def offers(self, actor: int) -> list[Offer]:
        return events.with_event(actor, _rule_set().offers)

    def view(self, actor: int) -> View:
        return view_for(actor)

    def pass_seat(self, seat: int, bot: bool) -> Message:
        return haunt.pass_seat(seat, bot)

    def summary(self, ending: Ending) -> list[str]:
        return summary_of(ending)

    def is_victory(self, ending: Ending) -> bool:
        return any(
            haunt.name_of(guest) in ending.winners
            for guest in entities_with(Guest)
            if not has(guest, Insane)
        )

    def revealed(self) -> Revealed:
        return revealed_house()

    def check_restored(self) -> None:
        check_seats()
        check_events()


def _seat_guest(entry: CharacterEntry, name: str, seat: int, bot: bool, start: Cell) -> int:
    stats: dict[str, int] = {stat: entry.stats[stat] for stat in STATS}
    identity = identity_of(entry, name, seat, player=True)
    return esper.create_entity(
        identity, Player(bot), Guest(dict(stats)), Stats(stats), Position(start)
    )


def _lay_out_items(layout: Layout, table: MansionRules) -> None:
    items = by_name(table.items)
    for cell, detail in layout.details.items():
        for name in detail.contents or ():
            if item := items.get(name):
                esper.create_entity(identity_of(item), Loot(), Position(cell), *components_of(item))


def _rule_set() -> RuleSet:
    table = the(MansionRules)
    return RULE_SETS[table.name, table.edition]


MODE = Mansion()
