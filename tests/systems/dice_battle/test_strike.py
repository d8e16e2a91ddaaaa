"""A strike wounds a monster by the die's face, as changed by relics and the monster's rule."""

import pytest

from roguelike.components.battle import Wound
from roguelike.components.dice_battle import Blows, Die, LethalStrike, PlaceDie, Struck
from roguelike.components.relics import ExtraDamage, Pierce, RelicTrigger
from roguelike.components.traits import Climb, Phantom, Plated, Shelter, Swarm, Ward
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, get, has, the_hero
from roguelike.systems.dice_battle.strike import StrikeSystem, strike_damage, strike_offers
from roguelike.view import Attempt
from tests.dice_stage import (
    by_id,
    explorer,
    hand,
    hero,
    mark,
    monster,
    refusal,
    relic,
    signalled,
    states,
)


def strike(die, slot=0):
    signal(the_hero(), PlaceDie(die, "strike", slot))
    StrikeSystem().process()


def damage_to(monster, mark=""):
    """What each face from 1 to 6 would do."""
    return list(strike_damage(hand(), monster, mark)[1:7])


def test_a_strike_uses_its_die_and_wounds_the_monster_in_that_slot_by_its_face(stage):
    hero(dice=[6, 4])
    monster("orc")
    rat = monster("rat")
    strike(die=1, slot=1)
    assert (states(), each(Wound)) == (["ready", "strike"], [(rat, Wound(4))])
    assert (stage.told, stage.messages[0].die) == (["You strike the rat with the 4."], 1)


def test_the_monsters_rule_and_the_heros_relics_learn_of_a_strike(stage):
    hero(dice=[4])
    orc = monster("orc")
    strike(0)
    assert (has(orc, Struck), get(orc, Blows)) == (True, Blows(strikes=1, last_strike=4))
    assert signalled(RelicTrigger) == [RelicTrigger("strike", 4, orc, Die(4))]


def test_a_die_that_is_placed_on_something_else_is_no_strike(stage):
    hero(PlaceDie(0, "parry"), dice=[4])
    monster("orc")
    StrikeSystem().process()
    assert (states(), signalled(Wound)) == (["ready"], [])


@pytest.mark.parametrize(("health", "spare"), [(5, []), (4, [0]), (1, [3])])
def test_a_strike_for_all_the_health_that_is_left_is_lethal(stage, health, spare):
    hero(dice=[4])
    monster("orc", health=(health, 10))
    strike(0)
    assert signalled(LethalStrike) == [LethalStrike(Die(4), each) for each in spare]


def test_relics_and_the_rounds_bonus_are_added_before_its_factor_multiplies(stage):
    hero(bonus=1, factor=2)
    relic(ExtraDamage(more=3, faces=(1,)))
    assert damage_to(monster("orc")) == [(1 + 3 + 1) * 2, 6, 8, 10, 12, 14]


def test_a_mark_adds_to_the_strike_of_its_own_die_only(stage):
    hero(dice=[Die(4, colour="red", mark="heavy"), 4])
    mark("heavy", ExtraDamage(more=3))
    monster("orc")
    strike(0)
    assert signalled(Wound) == [Wound(7)]
    assert [offer.action.about for offer in strike_offers(hand())] == ["Does 4 damage."]


@pytest.mark.parametrize(
    ("trait", "damage"),
    [
        (Plated(less=2), [0, 0, 1, 2, 3, 4]),
        (Swarm(most=3), [1, 2, 3, 3, 3, 3]),
        (Phantom(), [1, 0, 3, 0, 5, 0]),
        (Phantom(even=True), [0, 2, 0, 4, 0, 6]),
        (Ward(), [1, 1, 1, 1, 1, 1]),
        (Climb(), [1, 2, 3, 4, 5, 6]),
    ],
)
def test_a_monsters_rule_may_soften_strikes(stage, trait, damage):
    hero()
    assert damage_to(monster("orc", trait)) == damage


@pytest.mark.parametrize(
    ("trait", "damage"), [(Ward(), [1, 2, 3, 4, 5, 6]), (Climb(), [0, 0, 0, 0, 5, 6])]
)
def test_a_monsters_rule_may_depend_on_the_strike_before(stage, trait, damage):
    hero(dice=[4])
    orc = monster("orc", trait)
    strike(0)
    assert damage_to(orc) == damage


def test_while_a_monster_gives_shelter_no_other_can_be_struck(stage):
    hero()
    sentinel, orc = monster("sentinel", Shelter()), monster("orc")
    assert (damage_to(sentinel), damage_to(orc)) == ([1, 2, 3, 4, 5, 6], [0] * 6)


def test_a_piercing_strike_is_not_softened_and_the_monsters_rule_does_not_learn_of_it(stage):
    hero(dice=[Die(2, mark="needle")])
    mark("needle", Pierce(faces=(1, 2)))
    orc = monster("orc", Plated(less=2))
    assert damage_to(orc, "needle") == [1, 2, 1, 2, 3, 4]
    strike(0)
    assert (has(orc, Struck), get(orc, Blows).strikes) == (False, 0)


def test_each_strike_that_does_harm_is_offered_on_the_weakest_monster_first(stage):
    hero(dice=[3, 4, Die(6, state="parry")])
    monster("ghost", Phantom())
    monster("rat", health=(2, 10))
    offered = ["strike rat with 4", "strike rat with 3", "strike ghost with 3"]
    assert list(by_id(strike_offers(hand()))) == offered


def test_an_offer_names_its_die_its_monster_and_its_damage(stage):
    hero(dice=[1, Die(4, colour="red", mark="heavy")])
    mark("heavy", ExtraDamage(more=3))
    monster("orc")
    monster("rat")
    offer = by_id(strike_offers(hand()))["strike rat with 4"]
    action = offer.action
    assert (action.title, action.about) == ("Strike the rat with red 4 (heavy)", "Does 7 damage.")
    assert (action.die, action.face, action.slot, action.blow) == (1, 4, 1, None)
    assert offer.signal == PlaceDie(1, "strike", 1)


NO_HARM = "The ghost would take nothing from that. It is ghostish."


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("strike Ghost with 2", NO_HARM),
        ("strike with 2", NO_HARM),
        ("strike orc with 2", 'Say which monster to strike: "ghost".'),
        ("attack ghost", "Here each die is placed by itself: strike a monster with one."),
        ("strike ghost", ""),
        ("parry 1 with 2", ""),
    ],
)
def test_a_strike_is_refused_with_its_reason(stage, typed, told):
    hero(dice=[2])
    monster("ghost", Phantom())
    assert refusal(StrikeSystem(), typed) == told


def test_of_several_monsters_one_must_be_named_and_it_must_be_alive(stage):
    ada = hero(dice=[2])
    monster("ghost", Phantom())
    monster("orc")
    which = 'Say which monster to strike: "ghost" or "orc".'
    assert refusal(StrikeSystem(), "strike with 2") == which
    at_slot = [Attempt("strike", face=2, monster="ghost", slot=slot) for slot in (0, 2)]
    told = [StrikeSystem().refusal(ada, attempt) for attempt in at_slot]
    assert told == [f"{NO_HARM} It is orcish.", "That monster is dead."]


def test_outside_a_battle_it_has_no_reason_to_give(stage):
    explorer()
    assert refusal(StrikeSystem(), "attack orc") == refusal(StrikeSystem(), "strike with 2") == ""


def test_a_monster_that_dies_takes_its_blows_with_it(descent):
    fight = descent.start().fight("vampire bat, goblin", (5, 3, 3, 1), (6, 4, 3, 1))
    fight.wound("goblin", 6).act("strike goblin with 6")
    assert (fight.view.monsters, fight.blows) == (["vampire bat"], [5, 3])
