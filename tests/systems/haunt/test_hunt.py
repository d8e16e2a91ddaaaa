"""The insane player and a sane one fight when either steps into the other's room."""

import esper
import pytest

from roguelike.components.exploration import Arrived, Move
from roguelike.components.game import Ending
from roguelike.components.haunt import Clashed, Dead, Insane, Safe, Steps, Stunned
from roguelike.ecs.systems import run_systems, signal_next
from roguelike.ecs.world import get, the
from roguelike.grid.directions import EAST, WEST
from roguelike.systems.exploration.movement import door_offers
from roguelike.systems.haunt.hunt import HuntSystem, LastAliveSystem, with_fights
from roguelike.systems.haunt.stats import GuestDeathSystem
from tests.mansion_stage import EVEN_STATS, ending, guest, open_house, stats_of

ARRIVED = Arrived(EAST, False)


@pytest.mark.parametrize("hunter_comes", [True, False])
@pytest.mark.parametrize(("rolls", "stamina"), [((4, 1), 1), ((2, 2), 4), ((0, 4), 4)])
def test_the_sane_player_loses_the_lead_and_the_insane_nothing(stage, hunter_comes, rolls, stamina):
    insane, prey = guest(Insane()), guest()
    esper.add_component(insane if hunter_comes else prey, ARRIVED)
    stage.roll(*rolls)
    HuntSystem().process()
    assert (stats_of(insane), stats_of(prey)) == (EVEN_STATS, EVEN_STATS | {"stamina": stamina})
    assert get(prey, Clashed) == Clashed(attacked=hunter_comes, won=rolls == (0, 4))


def test_a_fight_shows_both_dice(stage):
    guest(Insane(), strength=2)
    guest(ARRIVED, strength=1)
    stage.roll(2, 1)
    HuntSystem().process()
    fight = stage.messages[0]
    assert [(roll.who, roll.total, roll.high) for roll in fight.dice] == [
        ("Basil", 1, 1),
        ("Agatha", 2, 2),
    ]
    assert fight.text == "Basil runs into Agatha: strength 1 against 2. Basil takes 1 damage."


def test_the_hunter_fights_each_living_player_in_the_room(stage):
    guest(Insane(), ARRIVED)
    others = [guest(), guest(Dead("")), guest(), guest(at=(1, 0))]
    stage.roll(1, 0, 2, 0)
    HuntSystem().process()
    assert [stats_of(other)["stamina"] for other in others] == [3, 4, 2, 4]


@pytest.mark.parametrize(
    ("hunter", "other"),
    [
        ((ARRIVED,), (Safe(),)),
        ((Stunned(),), (ARRIVED,)),
        ((), (ARRIVED, Dead(""))),
    ],
    ids=["respite", "stunned", "ghost"],
)
def test_there_is_no_fight_during_a_respite_or_a_stun_or_with_a_ghost(stage, hunter, other):
    guest(Insane(), *hunter), guest(*other)
    HuntSystem().process()
    assert stage.messages == []


def test_a_respite_does_not_protect_a_player_who_walks_into_the_hunter(stage):
    guest(Insane()), guest(Safe(), ARRIVED)
    stage.roll(0, 0)
    HuntSystem().process()
    assert [message.brief for message in stage.messages] == [
        "Basil runs into Agatha. Basil is unhurt."
    ]


def test_before_the_haunt_no_step_is_a_fight(stage):
    open_house(stage)
    walker, _ = guest(), guest(at=(1, 0))
    assert with_fights(walker, door_offers(walker)) == door_offers(walker)


def test_sane_players_do_not_fight_each_other(stage):
    guest(ARRIVED), guest(), guest(Insane(), at=(1, 0))
    HuntSystem().process()
    assert stage.messages == []


def test_a_step_into_a_fight_tells_its_odds_first_for_the_hunter_and_last_for_the_prey(stage):
    open_house(stage, "....")
    insane, prey = guest(Insane(), at=(2, 0), strength=2), guest(at=(1, 0), strength=1, stamina=2)
    attack = with_fights(insane, door_offers(insane))[0].action
    blunder = with_fights(prey, door_offers(prey))[-1].action
    assert (attack.label, blunder.label) == ("Go west (fight Basil)", "Go east (fight Agatha)")
    assert with_fights(insane, door_offers(insane))[0].signal == Move(WEST)
    assert attack.about == blunder.about == "Basil: 50% to be hurt, 17% to die."


def steps_of(walker):
    return [offer.action.target for offer in with_fights(walker, door_offers(walker))]


@pytest.mark.parametrize(
    ("prey", "first"), [((2, 4), "south"), ((2, 0), "north"), ((0, 2), "west")]
)
def test_the_hunters_first_step_leads_toward_the_prey(stage, prey, first):
    open_house(stage, *["....."] * 5)
    guest(at=prey)
    assert steps_of(guest(Insane(), at=(2, 2)))[0] == first


def test_a_sane_players_step_into_a_fight_comes_last(stage):
    open_house(stage)
    guest(Insane(), at=(1, 0))
    assert steps_of(guest(at=(1, 1))) == ["south", "east", "west", "north"]


def test_a_death_by_the_hunter_is_told_so_and_ends_the_game(stage):
    open_house(stage)
    prey, insane = guest(stamina=1), guest(Insane())
    signal_next(insane, Arrived(None, first=False))
    stage.roll(4, 0)
    fought, *_, alone = run_systems([HuntSystem(), GuestDeathSystem(), LastAliveSystem()])
    assert (fought.who, fought.target.name, fought.hunting) == ("Basil", "Agatha", True)
    assert fought.brief == "Basil attacks Agatha. Agatha takes 4 damage."
    assert get(prey, Dead).cause == "was killed by Basil"
    assert (alone.kind, the(Ending).winners) == ("victory", ("Basil",))


@pytest.mark.parametrize(
    ("table", "end"),
    [
        ([Dead(""), Insane(), Dead("")], Ending("haunt", ("Basil",))),
        ([Dead(""), Insane(), Steps(0)], None),
        ([Dead(""), Dead("")], Ending("nobody")),
    ],
)
def test_the_game_ends_when_no_sane_player_is_left(stage, table, end):
    for state in table:
        guest(state)
    LastAliveSystem().process()
    assert ending() == end
