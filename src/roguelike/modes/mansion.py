"""The Haunted Mansion: explore together, until one of you goes insane."""

import esper

from roguelike.components.figures import Turn
from roguelike.components.mansion import Night, Steps
from roguelike.components.shared import Ending
from roguelike.components.signals import Arrived
from roguelike.content.mansion import HATCHES, HAUNT_AT, MansionRules, mansion_rules
from roguelike.dice.rolls import Dice
from roguelike.errors import GameError
from roguelike.maps.furnishing import with_names
from roguelike.maps.house import new_house
from roguelike.maps.layout import Cell, Layout
from roguelike.maps.nearby import nearest_rooms
from roguelike.modes.base import Mode
from roguelike.modes.mansion_saves import check_night, check_seats
from roguelike.modes.mansion_summary import summary_of
from roguelike.modes.mansion_view import view_for
from roguelike.modes.options import chosen_map
from roguelike.modes.seating import USUAL_SEATS, chosen_bots, chosen_cast, seat_guest
from roguelike.systems import movement, speed, trials
from roguelike.systems.events import AftermathSystem, TriggerSystem
from roguelike.systems.fights import FightSystem, with_fights
from roguelike.systems.fog import FogSystem
from roguelike.systems.gifts import GiftSystem
from roguelike.systems.hand_over import HandOverSystem
from roguelike.systems.hatches import EscapeSystem, HatchSpawnSystem, with_searches
from roguelike.systems.haunt import HauntSystem
from roguelike.systems.last_alive import LastAliveSystem
from roguelike.systems.mortality import MortalitySystem
from roguelike.systems.nameplates import NameplateSystem
from roguelike.systems.omens import OmenSystem, cast_omens
from roguelike.systems.shifts import ShiftSystem
from roguelike.systems.stat_changes import ChangeSystem
from roguelike.view import View
from roguelike.world import GAME, Offer, found_world, has, signal_next


class Mansion(Mode):
    name = "mansion"
    title = "The Haunted Mansion"
    rules_type = MansionRules
    options = ("players", "bots", "map")
    systems = (
        # What the player chose to do.
        speed.SpeedSystem(),
        speed.StepSystem(),
        movement.MovementSystem(),
        trials.TrialSystem(),
        # What an event does to them.
        GiftSystem(),
        ChangeSystem(),
        ShiftSystem(),
        AftermathSystem(),
        # What awaits them in a room: the hunter first, then a hatch, then an event.
        FogSystem(),
        NameplateSystem(),
        OmenSystem(),
        FightSystem(),
        MortalitySystem(),
        EscapeSystem(),
        TriggerSystem(),
        # What follows from it all.
        HauntSystem(),
        LastAliveSystem(),
        HatchSpawnSystem(),
        HandOverSystem(),
    )

    def set_up(
        self, dice: Dice, players: object = USUAL_SEATS, bots: object = 0, map: object = None
    ) -> None:
        rules = mansion_rules()
        cast = chosen_cast(players, rules.characters, dice.apart("cast"))
        computer = chosen_bots(bots, len(cast))
        if map is None:
            layout = new_house(rules.rooms, dice.apart("house"))
            start = _start_of(layout)
        else:
            layout = chosen_map(map, self.name)
            start = _start_of(layout)
            layout = with_names(layout, start, rules.rooms, dice.apart("names"))
        found_world(dice, layout, rules)
        esper.add_component(GAME, Night())
        esper.add_component(GAME, cast_omens(start, rules.event_frequency))
        guests = [seat_guest(entry, at, at in computer, start) for at, entry in enumerate(cast)]
        esper.add_component(guests[0], Turn())
        signal_next(guests[0], Arrived(None, first=True))

    def offers(self, actor: int) -> list[Offer]:
        if has(actor, Steps):
            steps = with_searches(actor, movement.offers(actor))
            return [*with_fights(actor, steps), speed.END_TURN]
        return trials.offers(actor) or speed.offers(actor)

    def view(self, actor: int) -> View:
        return view_for(actor)

    def summary(self, ending: Ending) -> list[str]:
        return summary_of(ending)

    def check_restored(self) -> None:
        check_seats()
        check_night()


def _start_of(layout: Layout) -> Cell:
    """The front door of a house that is big enough. Map files are checked on loading as well."""
    needed = HAUNT_AT + HATCHES
    if layout.start is None or len(nearest_rooms(layout, layout.start, needed)) < needed:
        raise GameError(
            f"This house cannot hold {HAUNT_AT} events and {HATCHES} hatches: "
            f"it needs a start, and {needed} more rooms that can be reached from it."
        )
    return layout.start
