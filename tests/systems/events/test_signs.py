"""In the tales, each door shows a sign of the event behind it."""

import esper
import pytest

from roguelike.components.events import Event, EventOver, EventPlacement, Gift, Signs
from roguelike.components.exploration import Arrived, Uncovered
from roguelike.components.haunt import Insane
from roguelike.content.events import EventEntry
from roguelike.content.rules import EventDeck
from roguelike.ecs.world import GAME, add_to_game, the
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.systems.events.signs import SignSystem, with_sign_note
from roguelike.systems.exploration.movement import door_offers
from tests.mansion_stage import HARMLESS, guest, open_house, places_of

CHEST = EventEntry(name="chest", about="Open.", gift=Gift("cane", "Stout."))
DRAUGHT = EventEntry(name="draught", about="Cold.", change=HARMLESS)


@pytest.fixture(autouse=True)
def _house(stage):
    """Room 1 holds an event that gives an item, and room 3 one that does not."""
    details = {(1, 0): Detail(contents=("chest",)), (3, 0): Detail(contents=("draught",))}
    open_house(stage, "@....", visited=[(2, 0)], details=details)
    add_to_game(EventDeck([CHEST, DRAUGHT]), EventPlacement(0, ()))


def signs():
    SignSystem().process()
    return dict(the(Signs).rooms)


def test_an_event_that_can_give_an_item_glints_and_any_other_is_a_chill():
    guest(Arrived(EAST, first=True), at=(2, 0))
    assert signs() == {(1, 0): "glint", (3, 0): "chill"}


def test_a_room_gets_its_event_once_and_only_when_a_door_to_it_is_first_seen():
    guest(Arrived(EAST, first=True)), guest(Arrived(EAST, first=False), at=(4, 0))
    assert signs() == signs() == {(1, 0): "glint"}
    assert places_of(Event) == [1]


def test_a_room_that_is_uncovered_from_afar_shows_its_sign_too():
    esper.add_component(GAME, Uncovered([(3, 0)]))
    assert signs() == {(3, 0): "chill"}


def test_a_sign_fades_with_its_event():
    add_to_game(Signs([((1, 0), "glint"), ((3, 0), "chill")]))
    guest(EventOver("chest", (1, 0)))
    assert signs() == {(1, 0): "", (3, 0): "chill"}


@pytest.mark.parametrize(("state", "notes"), [((), [False, True]), ((Insane(),), [False, False])])
def test_only_a_sane_players_step_shows_the_sign(state, notes):
    add_to_game(Signs([((1, 0), "glint"), ((3, 0), "")]))
    walker = guest(*state, at=(2, 0))
    steps = [with_sign_note(walker, step).action for step in door_offers(walker)]
    assert [step.notes[1:] == ("glint",) for step in steps] == notes
    assert steps[0].notes == ("unexplored",)
