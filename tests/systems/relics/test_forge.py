"""A forge offers new sides, and the hero chooses the side of a die that one of them replaces."""

import esper
import pytest

from roguelike.components.dice_battle import DicePool, OwnDice, OwnDie, Side
from roguelike.components.exploration import Fixture, InRoom
from roguelike.components.figures import Position
from roguelike.components.relics import (
    ChooseSide,
    Forge,
    ForgeUses,
    Forging,
    Mark,
    OddDie,
    ReplaceSide,
    SideOnOffer,
    Tongs,
    Wild,
)
from roguelike.content.dice_battle import MarkEntry
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, get
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.dice_battle.passives import holds_for
from roguelike.systems.relics.forge import (
    ForgeOfferSystem,
    ForgeSystem,
    forge_offers,
    replace_offers,
    side_being_forged,
)
from tests.dice_stage import (
    add_catalogue,
    add_deck,
    by_id,
    entry,
    explorer,
    mark,
    monster,
    names_with,
    refusal,
    relic,
    thing,
)

FACES_OF = {"ash": [4], "box": [5, 6], "cob": [7], "never": []}
RED = OwnDie("red", tuple(map(Side, (2, 2, 2, 4, 4, 5))))
BLUE = OwnDie("blue", tuple(map(Side, (1, 1, 1, 1, 1, 3))))
ASH = Side(3, "ash")


@pytest.fixture
def ada(stage):
    marks = [
        entry(MarkEntry, n, mark={"faces": f, "worth": 1}, wild={}) for n, f in FACES_OF.items()
    ]
    add_catalogue(marks=marks)
    add_deck()
    return explorer(OwnDice((RED, BLUE)), DicePool(rerolls=2))


def on_offer():
    return [offer.side for _, offer in each(SideOnOffer)]


def offer_side(side, *more):
    return thing(side.mark, SideOnOffer(side), *more)


def replace_a_red_2(ada):
    signal(ada, ReplaceSide("red", Side(2)))
    ForgeSystem().process()


@pytest.mark.parametrize(("sides", "count"), [(2, 2), (9, 3)])
def test_a_forge_offers_different_marks_each_on_one_of_its_own_faces(stage, ada, sides, count):
    thing("forge", Forge(sides))
    ForgeOfferSystem().process()
    assert len({side.mark for side in on_offer()}) == len(on_offer()) == count
    assert all(
        side.face in FACES_OF[side.mark] and str(side) in stage.told[0] for side in on_offer()
    )
    assert names_with(InRoom) == ["forge", *(side.mark for side in on_offer())]


def test_what_it_offers_depends_on_the_room(ada):
    def offered_in(cell):
        get(ada, Position).cell = cell
        thing("forge", Forge(sides=1))
        ForgeOfferSystem().process()
        return on_offer()[-1]

    cells = [(x, y) for x in range(3) for y in range(3)]
    offered = [offered_in(cell) for cell in cells]
    assert len(set(offered)) > 1 and [offered_in(cell) for cell in cells] == offered


def test_it_makes_its_offer_once_and_only_when_the_room_is_safe(ada):
    thing("forge", Forge(sides=1))
    orc = monster("orc")
    ForgeOfferSystem().process()
    assert (on_offer(), refusal(ForgeSystem(), "forge ash")) == ([], MONSTERS_FIRST)
    esper.delete_entity(orc, immediate=True)
    ForgeOfferSystem().process()
    ForgeOfferSystem().process()
    assert len(on_offer()) == 1


def test_a_side_is_picked_up_and_can_be_put_back(stage, ada):
    ash = offer_side(ASH)
    (offer,) = forge_offers()
    assert (offer.action.id, offer.action.title, offer.on) == ("forge ash", "Forge the 3 ash", ash)
    assert offer.action.about == "It is ashish."
    signal(ash, offer.signal)
    ForgeSystem().process()
    assert side_being_forged() == ASH
    ForgeSystem().process()
    assert (side_being_forged(), replace_offers(ada)) == (None, [])
    assert stage.told == [
        "You take the 3 ash in the tongs. Which side does it replace?",
        "You put the 3 ash back.",
    ]


def test_it_may_replace_each_different_side_of_each_die(ada):
    ash = offer_side(ASH, Forging())
    offers = by_id(replace_offers(ada))
    sides = ["red 2", "red 4", "red 5", "blue 1", "blue 3"]
    assert list(offers) == [*(f"replace {side}" for side in sides), "take back"]
    last, back = offers["replace blue 3"], offers["take back"]
    assert last.action.title == "Replace the blue die's 3 with the 3 ash"
    assert (last.action.die, last.action.face, last.action.side) == (1, 3, 5)
    assert (last.signal, back.signal, back.on) == (ReplaceSide("blue", Side(3)), ChooseSide(), ash)


def test_the_new_side_takes_the_place_of_one_old_side_and_its_mark_begins_to_work(stage, ada):
    offer_side(ASH, Forging())
    replace_a_red_2(ada)
    red = OwnDie("red", (Side(2), Side(2), ASH, Side(4), Side(4), Side(5)))
    assert (get(ada, OwnDice).dice, holds_for(Wild, 3, "ash")) == ((red, BLUE), True)
    assert stage.told == ["Your red die now has the sides 2, 2, 3 ash, 4, 4 and 5."]


def test_a_mark_that_the_dice_already_have_does_not_work_twice(ada):
    mark("ash")
    offer_side(ASH, Forging())
    replace_a_red_2(ada)
    assert names_with(Mark) == ["ash"]


@pytest.mark.parametrize(
    ("tongs", "taken", "others", "is_cold"),
    [(0, 0, 1, True), (1, 0, 1, False), (1, 1, 1, True), (2, 1, 1, False), (1, 0, 0, True)],
)
def test_a_forge_goes_cold_after_one_side_or_more_with_tongs_or_when_none_is_left(
    ada, tongs, taken, others, is_cold
):
    forge = thing("forge", Forge(sides=3), ForgeUses(taken), Fixture())
    for _ in range(tongs):
        relic(Tongs(sides=1))
    for _ in range(others):
        offer_side(Side(5, "box"))
    offer_side(ASH, Forging())
    replace_a_red_2(ada)
    assert (get(forge, Fixture).note, len(on_offer())) == (("cold", 0) if is_cold else ("", others))


def test_a_die_that_a_relic_stands_in_for_cannot_be_forged(ada):
    offer_side(ASH, Forging())
    relic(OddDie((6,) * 6, colour="red"))
    assert list(by_id(replace_offers(ada))) == ["replace blue 1", "replace blue 3", "take back"]


def test_with_no_die_of_their_own_the_hero_can_forge_nothing(ada):
    offer_side(ASH)
    for colour in ("red", "blue"):
        relic(OddDie((6,) * 6, colour=colour))
    assert forge_offers() == []
    assert refusal(ForgeSystem(), "forge ash").startswith("Relics stand in for all your own dice")


def test_only_a_side_on_offer_can_be_forged(ada):
    thing("forge", Forge(sides=1))
    assert refusal(ForgeSystem(), "forge ash") == "No forge is hot here."
    offer_side(ASH)
    assert refusal(ForgeSystem(), "forge jam") == 'The forge has no "jam", only ash.'
    assert refusal(ForgeSystem(), "replace red 4") == "First choose what to forge: ash."
    assert refusal(ForgeSystem(), "go north") == ""


def test_once_a_side_is_picked_up_the_hero_must_name_a_side_that_they_have(ada):
    offer_side(ASH, Forging())
    first = "First say which side the 3 ash replaces, or take back."
    assert refusal(ForgeSystem(), "go north") == first
    assert refusal(ForgeSystem(), "replace red 9") == (
        'You have no side "red 9". Your dice: red 2, 2, 2, 4, 4, 5; blue 1, 1, 1, 1, 1, 3.'
    )


def test_in_a_game_the_offer_waits_for_the_battles_end_and_then_for_a_return(descent):
    run = descent.start(sides=[]).enter("orc", "forge")
    assert run.view.floor.new_sides == ()
    offered, there = run.slay_all().view.floor.new_sides, run.view.position
    assert run.ids[:3] == [new.action for new in offered]
    run.act(offered[0].action, "take back", f"go {run.view.room.came_from}")
    assert run.view.floor.signs[there].words == "a forge"
    assert run.act(f"go {run.view.room.came_from}").view.floor.new_sides == offered
    run.act(offered[1].action, "replace red 4")
    assert offered[1].side in run.view.outfit.dice[0].sides
    assert [fixture.note for fixture in run.view.room.fixtures] == ["cold"]


def test_the_smiths_tongs_take_two_sides(descent):
    run = descent.start("smith's tongs", sides=[]).enter("forge")
    assert len(run.act(run.ids[0], "replace red 4").view.floor.new_sides) == 2
    assert run.act(run.ids[0], "replace blue 4").view.floor.new_sides == ()
