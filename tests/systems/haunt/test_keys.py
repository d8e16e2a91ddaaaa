"""The sane carry each key to a hatch that everyone can see."""

import esper
import pytest

from roguelike.components.battle import Fallen
from roguelike.components.figures import Identity, Position
from roguelike.components.game import Ending
from roguelike.components.haunt import Dead, Ghost, HatchKey, Insane, KeyRules, LockedHatch
from roguelike.components.items import Carried
from roguelike.ecs.world import add_to_game, each, entities_with, maybe
from roguelike.systems.haunt.guests import name_of
from roguelike.systems.haunt.keys import CarryKeySystem, KeySpawnSystem
from tests.mansion_stage import corridor, ending, guest, kinds, places_of, tool


@pytest.fixture
def lock(stage):
    """A hatch with two locks, in room 3."""
    corridor(stage, 5)
    esper.create_entity(lock := LockedHatch(2), Position((3, 0)))
    return lock


def key(whereabouts):
    return esper.create_entity(Identity("key", "key", "key"), HatchKey(), whereabouts)


def test_the_hatch_and_its_keys_lie_apart_from_the_sane_and_from_each_other(stage):
    corridor(stage, 12)
    add_to_game(KeyRules(count=2, apart=(3,) * 5))
    guest(), guest(Insane(), at=(3, 0))
    stage.roll(0, 0, 0)
    KeySpawnSystem().process()
    assert (places_of(LockedHatch), places_of(HatchKey)) == ([3], [6, 9])
    assert [hatch.locks for _, hatch in each(LockedHatch)] == [2]
    assert list(map(name_of, entities_with(HatchKey))) == ["key", "key"]


def test_a_sane_player_picks_up_the_key_in_their_room(stage, lock):
    guest(), guest(at=(1, 0))
    here, _ = key(Position((1, 0))), key(Position((2, 0)))
    CarryKeySystem().process()
    assert (maybe(here, Carried), places_of(HatchKey)) == (Carried(seat=1), [2])
    assert (stage.told, lock.locks) == (["Basil picks up a key."], 2)


def test_neither_the_hunter_nor_a_ghost_picks_one_up(stage, lock):
    guest(Insane()), guest(Dead(""), Ghost()), key(Position((0, 0)))
    CarryKeySystem().process()
    assert (places_of(HatchKey), stage.messages) == ([0], [])


def test_the_dead_drop_their_keys_and_nothing_else(stage, lock):
    guest(Dead(""), Fallen(), at=(2, 0))
    dropped, kept = key(Carried(seat=0)), tool("heal")
    CarryKeySystem().process()
    assert (places_of(HatchKey), kinds(stage.messages)) == ([2], ["key"])
    assert (maybe(dropped, Carried), maybe(kept, Carried)) == (None, Carried(seat=0))


def test_a_key_that_is_brought_to_the_hatch_opens_one_lock_and_is_gone(stage, lock):
    guest(at=(3, 0)), key(Carried(seat=0))
    CarryKeySystem().process()
    assert (lock.locks, entities_with(HatchKey), ending()) == (1, [], None)
    assert stage.told == ["Agatha turns a key in the hatch. 1 lock to go."]


def test_the_last_key_lets_all_the_sane_out_whoever_brings_it(stage, lock):
    guest(at=(3, 0)), guest(at=(3, 0)), guest(at=(3, 0)), guest(Insane())
    key(Carried(seat=0)), key(Carried(seat=1))
    CarryKeySystem().process()
    assert ending() == Ending("unlocked", ("Agatha", "Basil", "Cleo"))
    assert stage.told[1:] == [
        "Basil turns a key in the hatch.",
        "Basil escapes through the hatch, with Agatha and Cleo close behind!",
    ]
