"""An event can give a guest an item, which may raise stats or be a tool."""

from roguelike.components.events import EventApplies, Gift
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.ecs.world import each
from roguelike.systems.events.gifts import GiftSystem
from roguelike.systems.haunt.tools import use_of
from tests.mansion_stage import EVEN_STATS, event, guest, kinds, stats_of, tool


def carried():
    return [(name.name, use_of(item), held.seat) for item, (name, held) in each(Identity, Carried)]


def test_an_item_goes_to_its_finder_with_its_bonus(stage):
    other, finder = guest(), guest()
    event(Gift("tonic", "Bitter.", {"speed": 1, "stamina": 2}), EventApplies(finder))
    GiftSystem().process()
    assert carried() == [("tonic", "", 1)]
    assert stats_of(finder) == EVEN_STATS | {"speed": 5, "stamina": 6}
    assert stats_of(other) == EVEN_STATS
    assert kinds(stage.messages) == ["gift", "stat", "stat"]
    assert stage.told[0] == "Basil takes the tonic: +1 speed and +2 stamina. Bitter."


def test_an_item_may_have_the_picture_of_something_else(stage):
    event(Gift("full glass", "Cold.", picture="goblet"), EventApplies(guest()))
    GiftSystem().process()
    assert stage.messages[0].thing == Identity("full glass", "full glass", "goblet", "Cold.")


def test_a_third_tool_takes_the_place_of_the_oldest(stage):
    tool("heal"), tool("haste")
    event(Gift("rope", "Frayed.", use="bar"), EventApplies(guest()))
    GiftSystem().process()
    assert carried() == [("haste", "haste", 0), ("rope", "bar", 0)]
    assert stage.told[0] == "Agatha has both hands full, and leaves the heal behind."


def test_an_item_that_is_no_tool_takes_the_place_of_none(stage):
    tool("heal"), tool("haste")
    event(Gift("cane", "Stout."), EventApplies(guest()))
    GiftSystem().process()
    assert len(carried()) == 3
