"""An entry of a rule table becomes an entity, with a component for each of its rules."""

import esper

from roguelike.components.battle import Ambusher, Boss, CriticalHit, Fighter, Monster
from roguelike.components.events import Event, EventOption, EventOptions, EventResult, Payout, Stays
from roguelike.components.exploration import InRoom
from roguelike.components.figures import Health, Identity, Stats
from roguelike.components.items import Healing, Loot
from roguelike.components.relics import DealtRelics, OnOffer
from roguelike.content.entries import Entry, identity_of, named
from roguelike.content.events import EventEntry
from roguelike.content.items import ItemEntry
from roguelike.ecs.world import add_to_game, each, entities_with, get, the
from roguelike.modes.keep.table import KeepMonster, keep_rules
from roguelike.systems.spawning import (
    spawn_event,
    spawn_fighter,
    spawn_monsters,
    spawn_relics,
    spawn_things,
)


def keep_monsters(*names):
    return [named(keep_rules().monsters, name) for name in names]


def monsters():
    return [(who.name, who.slot) for _, (who, _) in each(Identity, Monster)]


def test_a_fighter_gets_its_stats_full_health_and_abilities(stage):
    stats = {"attack": 3, "defence": 2, "agility": 1, "health": 7}
    entry = KeepMonster(name="viper", stats=stats, critical_hit=CriticalHit(25))
    viper = spawn_fighter(entry, identity_of(entry), Boss())
    assert set(map(type, esper.components_for_entity(viper))) >= {Identity, CriticalHit, Boss}
    assert (get(viper, Stats).values, get(viper, Health)) == (stats, Health(7, 7))
    assert get(viper, Fighter) == Fighter(initiative="agility", defence="defence")


def test_changing_a_fighter_leaves_its_entry_as_it_was(stage):
    (entry,) = keep_monsters("goblin")
    get(spawn_fighter(entry, identity_of(entry)), Stats).values["attack"] = 30
    assert entry.stats["attack"] < 30


def test_monsters_of_one_kind_are_numbered_and_each_has_its_own_slot(stage):
    spawn_monsters(keep_monsters("goblin", "skeleton", "goblin"), Ambusher())
    assert monsters() == [("goblin", 0), ("skeleton", 1), ("goblin 2", 2)]
    assert len(each(Monster, InRoom, Ambusher)) == 3


def test_a_death_changes_the_numbers_but_not_the_slots(stage):
    spawn_monsters(keep_monsters("goblin", "goblin"))
    esper.delete_entity(entities_with(Monster)[0], immediate=True)
    spawn_monsters(keep_monsters("goblin"))
    assert monsters() == [("goblin", 1), ("goblin 2", 2)]


def test_a_thing_lies_in_the_room_with_its_effects(stage):
    spawn_things([ItemEntry(name="drink", healing=Healing(4))], Loot())
    ((drink, _),) = each(InRoom, Loot)
    assert (get(drink, Identity).name, get(drink, Healing)) == ("drink", Healing(4))


def test_no_relic_is_offered_twice(stage):
    add_to_game(DealtRelics(("mace",)))
    spawn_relics([Entry(name="mace"), Entry(name="conch"), Entry(name="conch")])
    assert [who.name for _, (who, _) in each(Identity, OnOffer)] == ["conch"]
    assert the(DealtRelics).names == ("mace", "conch")


def test_an_event_without_ways_has_only_its_effects(stage):
    event = spawn_event(EventEntry(name="spring", about="Cool.", payout=Payout(health=2)), InRoom())
    held = {type(component) for component in esper.components_for_entity(event)}
    assert held == {Identity, Event, Payout, InRoom}


def test_an_event_with_ways_offers_them_and_may_stay(stage):
    ways = tuple(EventOption(label, sure=EventResult("Clunk.")) for label in ("Pull", "Push"))
    event = spawn_event(EventEntry(name="lever", about="Rusty.", ways=ways, stays=True))
    assert (get(event, EventOptions), get(event, Stays)) == (EventOptions(ways), Stays())


def test_an_event_is_a_puzzle_if_its_entry_says_so(stage):
    ways = tuple(EventOption(label, sure=EventResult("Clunk.")) for label in ("Pull", "Push"))
    event = spawn_event(
        EventEntry(name="lever", about="Rusty.", ways=ways, stays=True, puzzle=True)
    )
    assert get(event, EventOptions).is_puzzle
