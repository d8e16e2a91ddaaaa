"""The haunt of the keys: the sane carry each to a hatch that everyone can see."""

import esper

from roguelike.changes.house import place_in_sight
from roguelike.components.battle import Fallen
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import HauntBegan
from roguelike.components.haunt_goals import HatchKey, KeyRules, LockedHatch
from roguelike.components.items import Carried
from roguelike.messages.haunt_goals import GotOut, KeyDropped, KeyTaken, KeyTurned
from roguelike.queries.guests import for_this_table, name_of, sane_guests, sane_side
from roguelike.queries.house import room_name, things_at
from roguelike.queries.rooms import room_of
from roguelike.queries.tools import carried_by
from roguelike.world import System, each, end_game, get, has, report

_KEY = Identity("key", "key", "key", "It opens one of the hatch's locks. If you die, you drop it.")


class KeySpawnSystem(System):
    """Lays out the hatch and its keys, away from the sane and from each other."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        for _, rules in each(KeyRules):
            taken, apart = list(map(room_of, sane_guests())), for_this_table(rules.apart)
            taken.append(place_in_sight(taken, apart, LockedHatch(rules.count)))
            for _key in range(rules.count):
                taken.append(place_in_sight(taken, apart, HatchKey(), _KEY))


class CarryKeySystem(System):
    """The dead drop their keys. The sane pick up any in their room, and turn them at the hatch."""

    wakes_on = (Arrived, Fallen)

    def process(self) -> None:
        for guest, (who, position, _) in each(Identity, Position, Fallen):
            for key in _keys_of(guest):
                esper.remove_component(key, Carried)
                esper.add_component(key, Position(position.cell))
                report(KeyDropped(who, room_name(position.cell)))
        for _, (lock, place) in each(LockedHatch, Position):
            for guest in sane_guests():
                self._pick_up(guest)
                if room_of(guest) == place.cell and lock.locks:
                    self._unlock(guest, lock)

    def _pick_up(self, guest: int) -> None:
        who = get(guest, Identity)
        for key in things_at(room_of(guest), HatchKey):
            esper.remove_component(key, Position)
            esper.add_component(key, Carried(seat=who.slot))
            report(KeyTaken(who))

    def _unlock(self, guest: int, lock: LockedHatch) -> None:
        who = get(guest, Identity)
        for key in _keys_of(guest):
            esper.delete_entity(key, immediate=True)
            lock.locks -= 1
            report(KeyTurned(who, lock.locks))
        if not lock.locks:
            others = tuple(name_of(other) for other in sane_guests() if other != guest)
            report(GotOut(who, "the hatch", others))
            end_game("unlocked", list(map(name_of, sane_side())))


def _keys_of(guest: int) -> list[int]:
    return [item for item in carried_by(guest) if has(item, HatchKey)]
