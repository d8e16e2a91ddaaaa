"""The haunt of the keys: the sane carry each to a hatch that everyone can see."""

import esper

from roguelike.components.battle import Fallen
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import HatchKey, HauntBegan, KeyRules, LockedHatch
from roguelike.components.items import Carried
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, has, room_of
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.guests import (
    GotOut,
    companions_of,
    for_this_table,
    sane_guests,
    win_for_the_sane,
)
from roguelike.systems.haunt.house import place_in_sight, things_at
from roguelike.systems.items.inventory import carried_by
from roguelike.text.prose import counted, the_room


class KeyTaken(Message, frozen=True):
    kind = "key"

    @property
    def text(self) -> str:
        return f"{self.who} picks up a key."


class KeyDropped(Message, frozen=True):
    kind = "key"
    room: str

    @property
    def text(self) -> str:
        return f"A key slips from {self.who}'s hand, and lies in {the_room(self.room)}."


class KeyTurned(Message, frozen=True):
    kind = "key"
    locks_left: int

    @property
    def text(self) -> str:
        left = f" {counted(self.locks_left, 'lock')} to go." if self.locks_left else ""
        return f"{self.who} turns a key in the hatch.{left}"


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
            report(GotOut(who, "the hatch", companions_of(guest)))
            win_for_the_sane("unlocked")


def _keys_of(guest: int) -> list[int]:
    return [item for item in carried_by(guest) if has(item, HatchKey)]
