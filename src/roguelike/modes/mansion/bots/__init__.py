"""The mansion's computer players.

They keep no state, so a resumed game plays on as it would have. Each choice starts from a fresh
`KnownHouse`. `sane` plays a living guest, and `haunting` plays the hunter and the ghosts.
"""

from collections.abc import Sequence

from roguelike.bots.bot import Bots
from roguelike.modes.mansion.bots.haunting import chase_step, ghost_move, hunter_move
from roguelike.modes.mansion.bots.known_house import KnownHouse
from roguelike.modes.mansion.bots.sane import best_option, random_option, sane_move
from roguelike.view import Action, Table, View


class CarefulMansionBot:
    """Weighs each event's options, and avoids and hinders the hunter. As hunter, it picks prey."""

    minds_the_hunter = True

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        if len(actions) == 1 or view.table is None or view.map is None:
            return actions[0].id
        if view.table.card:
            return self.choose_in_event(view, view.table)
        for way in view.card.ways if view.card else ():
            if way.chance_to_find and not (way.passed.fatal or (way.failed and way.failed.fatal)):
                return way.action
        house = KnownHouse(view, view.map, view.table, actions)
        if house.me.insane:
            choice = self.play_hunter(house)
        elif house.me.ghost:
            choice = ghost_move(house, self.minds_the_hunter)
        else:
            choice = self.play_sane(house)
        return choice or house.offered("end") or actions[0].id

    def choose_in_event(self, view: View, table: Table) -> str:
        return best_option(view, table)

    def play_hunter(self, house: KnownHouse) -> str | None:
        return hunter_move(house)

    def play_sane(self, house: KnownHouse) -> str | None:
        return sane_move(house, self.minds_the_hunter)


class CarelessMansionBot(CarefulMansionBot):
    """Sane, it chooses at random in events and plays as if there were no hunter."""

    minds_the_hunter = False

    def choose_in_event(self, view: View, table: Table) -> str:
        return random_option(view, table)


class RecklessMansionBot(CarelessMansionBot):
    """Takes every fight that is next door. Insane, it goes for whoever is nearest."""

    def play_hunter(self, house: KnownHouse) -> str | None:
        return house.offered("light") or house.offered("roll") or chase_step(house, house.prey)

    def play_sane(self, house: KnownHouse) -> str | None:
        fight = house.hunter and house.doors.get(house.hunter.position)
        return fight or super().play_sane(house)


BOTS: Bots = {
    "careful": CarefulMansionBot,
    "careless": CarelessMansionBot,
    "reckless": RecklessMansionBot,
}
