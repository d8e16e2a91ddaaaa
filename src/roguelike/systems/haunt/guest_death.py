"""Death in the mansion."""

import esper

from roguelike.components.battle import Fallen
from roguelike.components.figures import Identity, Stats
from roguelike.components.haunt import Dead, Weakened
from roguelike.messages.haunt import GuestDied
from roguelike.queries.rooms import room_of
from roguelike.world import System, each, get, report, signal


class GuestDeathSystem(System):
    """Kills a player with any stat at zero."""

    wakes_on = (Weakened,)

    def process(self) -> None:
        # Of several causes, the last is the one that killed.
        for guest, weakened in dict(each(Weakened)).items():
            spent = [stat for stat, value in get(guest, Stats).values.items() if not value]
            if spent:
                esper.add_component(guest, Dead(weakened.cause, room_of(guest)))
                report(GuestDied(get(guest, Identity), spent[0]))
                signal(guest, Fallen())
