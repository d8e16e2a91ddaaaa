"""A tool works once, after the roll for steps, and is offered only where it would do something."""

import esper
import pytest

from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import (
    TOOLS,
    Bar,
    Dead,
    Insane,
    SightedHatch,
    Steps,
    Stunned,
    StunProof,
)
from roguelike.components.items import Carried, Use
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import each, get, has, room_of, the
from roguelike.systems.haunt.tools import (
    TOOL_SYSTEMS,
    UseToolSystem,
    tool_offers,
    tool_to_give_up,
    why_tool_unusable,
)
from tests.mansion_stage import (
    corridor,
    guest,
    hatch,
    ids,
    kinds,
    leave_standing,
    places_of,
    stats_of,
    tool,
)


@pytest.fixture
def agatha(stage):
    """She is in room 5 with 1 step left. Rooms 0 to 9 of 20 are explored."""
    corridor(stage, 20, explored=range(10))
    return guest(Steps(1), at=(5, 0))


def hunter_in(x, *more):
    return guest(Insane(), *more, at=(x, 0))


def use(stage, user, kind):
    signal_next(tool(kind), Use(user))
    stage.run(TOOL_SYSTEMS)


def test_haste_gives_four_steps_and_like_any_tool_is_gone_after_one_use(stage, agatha):
    use(stage, agatha, "haste")
    assert (get(agatha, Steps).left, each(Carried)) == (5, [])
    assert stage.told == ["Agatha uses the haste, for 4 more steps."]


@pytest.mark.parametrize(("first", "after"), [(3, 3), (9, 5)])
def test_a_tonic_gives_back_up_to_four_stamina_but_no_more_than_was_lost(stage, first, after):
    drinker = guest(Steps(1), first={"stamina": first}, stamina=1)
    use(stage, drinker, "heal")
    assert (stats_of(drinker)["stamina"], get(drinker, Steps).left) == (after, 1)
    assert stage.told[0] == "Agatha uses the heal."


def test_a_bar_goes_on_the_door_behind_the_player(stage, agatha):
    get(agatha, Position).previous = (4, 0)
    use(stage, agatha, "bar")
    assert [bar.rooms for _, bar in each(Bar)] == [((5, 0), (4, 0))]
    assert not stage.messages[1].slammed


@pytest.mark.parametrize(("start", "end"), [(5, 1), (4, 0), (2, 0), (6, 9)])
def test_a_false_trail_leads_the_hunter_up_to_four_explored_rooms_away(stage, agatha, start, end):
    hunter = hunter_in(start)
    get(hunter, Position).previous = (start + 1, 0)
    leave_standing(*range(9 if start == 5 else 20))
    use(stage, agatha, "lure")
    assert get(hunter, Position) == Position((end, 0))
    assert kinds(stage.messages) == ["use", "lure"]


def test_a_false_trail_never_ends_in_a_sane_players_room(stage, agatha):
    hunter, _ = hunter_in(4), guest(at=(0, 0))
    use(stage, agatha, "lure")
    assert room_of(hunter) == (1, 0)


def test_a_false_trail_is_of_no_use_where_it_leads_no_farther_off(stage, agatha):
    # Room 3 is as far from Agatha as room 7, and the rooms beyond both have fallen.
    leave_standing(*range(3, 8))
    hunter = hunter_in(3)
    for x in (3, 7):
        get(hunter, Position).cell = (x, 0)
        assert why_tool_unusable(tool("lure"), agatha) == "no trail leads farther off"


def test_a_false_trail_is_of_use_where_it_leads_even_one_step_farther_off(agatha):
    leave_standing(5, 6)
    hunter_in(5)
    assert why_tool_unusable(tool("lure"), agatha) == ""


def test_a_dazzle_stuns_the_hunter(stage, agatha):
    hunter = hunter_in(3)
    use(stage, agatha, "dazzle")
    assert has(hunter, Stunned)
    assert stage.told[1] == "Agatha stuns Basil for a move."


@pytest.mark.parametrize(
    ("x", "state", "reason"),
    [(5, (), ""), (3, (), ""), (2, (), "too far"), (4, (StunProof(),), "no second stun in a row")],
)
def test_a_dazzle_reaches_two_steps_and_never_takes_two_moves_in_a_row(agatha, x, state, reason):
    hunter_in(x, *state)
    assert why_tool_unusable(tool("dazzle"), agatha) == reason


def test_a_dazzle_does_not_reach_through_an_unexplored_room(agatha):
    del the(ExploredMap).rooms[4, 0]
    hunter_in(3)
    assert why_tool_unusable(tool("dazzle"), agatha) == "too far"


def test_feeling_the_way_gives_two_steps_and_uncovers_the_way_to_the_nearest_hatch(stage, agatha):
    hatch((17, 0)), hatch((13, 0))
    use(stage, agatha, "feel")
    assert (places_of(SightedHatch), get(agatha, Steps).left) == ([13], 3)
    assert sorted(x for x, _ in the(ExploredMap).rooms) == list(range(14))


def test_with_no_hidden_hatch_it_gives_only_the_steps(stage, agatha):
    use(stage, agatha, "feel")
    assert (kinds(stage.messages), get(agatha, Steps).left) == (["use"], 3)


def test_a_bar_needs_an_open_door_behind_the_player(agatha):
    bar, _ = tool("bar"), hunter_in(0)
    leave_standing(4, 5)
    assert why_tool_unusable(bar, agatha) == "no open door behind"
    get(agatha, Position).previous = (4, 0)
    assert why_tool_unusable(bar, agatha) == ""
    barred = esper.create_entity(Bar(((4, 0), (5, 0)), seat=1))
    assert why_tool_unusable(bar, agatha) == "no open door behind"
    esper.delete_entity(barred, immediate=True)
    leave_standing(5)
    assert why_tool_unusable(bar, agatha) == "no open door behind"


@pytest.mark.parametrize(
    ("state", "stamina", "usable"),
    [
        ((Steps(0),), 4, ["use haste"]),
        ((Steps(0),), 3, ["use haste", "use heal"]),
        ((Steps(0), Insane()), 3, ["use haste"]),
        ((Steps(0), Dead("")), 3, []),
        ((), 3, []),
    ],
    ids=["before the haunt", "hurt", "insane", "dead", "before the roll"],
)
def test_only_the_tools_that_would_do_something_are_offered(stage, state, stamina, usable):
    player = guest(*state, stamina=stamina)
    for kind in TOOLS:
        tool(kind)
    assert ids(tool_offers(player)) == usable


def test_two_tools_of_one_name_are_one_offer_which_uses_the_older(agatha):
    older, _ = tool("haste"), tool("haste")
    (offer,) = tool_offers(agatha)
    assert (offer.signal, offer.on, offer.action.about) == (Use(agatha), older, "A tool.")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("use heal", "The heal cannot be used: unhurt."),
        ("use lure", "The lure cannot be used: not before the haunt."),
        ("use rope", "You carry no such thing to use."),
        ("roll", ""),
    ],
)
def test_a_tool_that_cannot_be_used_says_why(stage, agatha, words, reason):
    tool("heal"), tool("lure")
    assert stage.refusal(UseToolSystem(), agatha, words) == reason


def test_with_two_tools_in_hand_another_would_replace_the_older(agatha):
    esper.create_entity(Identity("cane", "cane", "cane"), Carried(seat=0))
    older, _ = tool("heal"), tool("lure", seat=1)
    assert tool_to_give_up(agatha) is None
    tool("haste")
    assert tool_to_give_up(agatha) == older
