"""How the Haunted Mansion is set up, and which systems play it."""

import esper

from roguelike.changes.room_names import name_rooms
from roguelike.components.exploration import Arrived, RoomNames
from roguelike.components.figures import Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import Guest, Insane, MansionClock, Steps
from roguelike.content.additions import own_names
from roguelike.content.furnishing import with_names
from roguelike.content.rules import EventDeck, HatchRules, HauntRules
from roguelike.dice.rolls import Dice
from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.grid.search import nearest_rooms
from roguelike.modes.base.mode import Mode
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.house import new_house
from roguelike.modes.mansion.saves import check_events, check_seats
from roguelike.modes.mansion.seating import USUAL_SEATS, chosen_bots, chosen_cast, seat_guest
from roguelike.modes.mansion.summary import revealed_house, summary_of
from roguelike.modes.mansion.table import (
    HATCH_DISTANCE,
    HATCHES,
    HAUNT_AT,
    SMALLEST_HOUSE,
    MansionRules,
    mansion_rules_with,
)
from roguelike.modes.mansion.view import view_for
from roguelike.queries.guests import name_of
from roguelike.systems.events import trials
from roguelike.systems.events.gifts import GiftSystem
from roguelike.systems.events.placing import EventPlacementSystem, plan_events
from roguelike.systems.events.shifts import ShiftSystem
from roguelike.systems.events.stat_changes import ChangeSystem
from roguelike.systems.events.triggering import AftermathSystem, TriggerSystem
from roguelike.systems.exploration import movement
from roguelike.systems.exploration.description import DescriptionSystem
from roguelike.systems.exploration.fog import FogSystem
from roguelike.systems.exploration.room_naming import RoomNameSystem
from roguelike.systems.haunt import steps
from roguelike.systems.haunt.guest_death import GuestDeathSystem
from roguelike.systems.haunt.hatches import EscapeSystem, HatchSpawnSystem, with_searches
from roguelike.systems.haunt.hunt import HuntSystem, with_fights
from roguelike.systems.haunt.insanity import HauntSystem
from roguelike.systems.haunt.last_alive import LastAliveSystem
from roguelike.systems.haunt.seats import NextSeatSystem
from roguelike.view import Revealed, View
from roguelike.world import Offer, add_to_game, create_game_entity, each, has, signal_next, the


class Mansion(Mode):
    description = DESCRIPTION
    rules_type = MansionRules
    systems = (
        # What the player chose to do.
        trials.TrialSystem(),
        steps.SpeedSystem(),
        steps.StepSystem(),
        movement.MovementSystem(),
        # What an event does to them.
        GiftSystem(),
        ChangeSystem(),
        ShiftSystem(),
        AftermathSystem(),
        # What awaits them in a room: the hunter first, then a hatch, then an event.
        FogSystem(),
        RoomNameSystem(),
        DescriptionSystem(),
        EventPlacementSystem(),
        HuntSystem(),
        GuestDeathSystem(),
        EscapeSystem(),
        TriggerSystem(),
        # What follows from it all.
        HauntSystem(),
        LastAliveSystem(),
        HatchSpawnSystem(),
        NextSeatSystem(),
    )

    def set_up(
        self, dice: Dice, players: object = USUAL_SEATS, bots: object = 0, map: Layout | None = None
    ) -> None:
        rules = mansion_rules_with(map.tables if map else {})
        cast = chosen_cast(players, rules.characters, dice.apart("cast"))
        computer = chosen_bots(bots, len(cast))
        if map is None:
            layout = new_house(rules.rooms, dice.apart("house"))
            start = _start_of(layout)
        else:
            start = _start_of(map)
            layout = with_names(map, start, rules.rooms, dice.apart("names"))
        create_game_entity(dice, layout, rules)
        add_to_game(MansionClock(), plan_events(start, rules.event_frequency, HAUNT_AT))
        guests = [seat_guest(entry, at, at in computer, start) for at, entry in enumerate(cast)]
        esper.add_component(guests[0], Turn())
        signal_next(guests[0], Arrived(None, first=True))

    def supply(self) -> None:
        rules = the(MansionRules)
        fury = next(fury for fury in rules.fury if fury.seats == len(each(Guest)))
        haunt = HauntRules(HAUNT_AT, {"strength": fury.strength, "speed": fury.speed})
        events = [event.without_choices() for event in rules.events]
        deck = EventDeck(events, own_names(the(ExploredMap).layout.tables, "events"))
        add_to_game(haunt, HatchRules(HATCHES, HATCH_DISTANCE), deck)
        add_to_game(rules.rooms, RoomNames())
        name_rooms(the(ExploredMap).rooms)

    def offers(self, actor: int) -> list[Offer]:
        if has(actor, Steps):
            doors = with_searches(actor, movement.offers(actor))
            return [*with_fights(actor, doors), steps.END_TURN]
        return trials.offers(actor) or steps.offers(actor)

    def view(self, actor: int) -> View:
        return view_for(actor)

    def summary(self, ending: Ending) -> list[str]:
        return summary_of(ending)

    def is_victory(self, ending: Ending) -> bool:
        return any(
            name_of(guest) in ending.winners for guest, _ in each(Guest) if not has(guest, Insane)
        )

    def revealed(self) -> Revealed:
        return revealed_house()

    def check_restored(self) -> None:
        check_seats()
        check_events()


def _start_of(layout: Layout) -> Cell:
    """The front door of a house that is big enough. Map files are checked on loading as well."""
    needed = SMALLEST_HOUSE - 1
    if layout.start is None or len(nearest_rooms(layout, layout.start, needed)) < needed:
        raise GameError(
            f"This house cannot hold {HAUNT_AT} events and {HATCHES} hatches: "
            f"it needs a start, and {needed} more rooms that can be reached from it."
        )
    return layout.start


MODE = Mansion()
