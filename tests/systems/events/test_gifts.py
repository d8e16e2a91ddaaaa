from roguelike.components.events import EventApplies, Gift
from roguelike.components.items import Carried
from roguelike.ecs.world import each
from roguelike.systems.events.gifts import GiftSystem
from roguelike.systems.haunt.guests import name_of
from tests.mansion_stage import EVEN_STATS, event, guest, kinds, stats_of


def test_an_item_goes_to_its_finder_with_its_bonus(stage):
    other, finder = guest(), guest()
    event(Gift("tonic", "Bitter.", {"speed": 1, "stamina": 2}), EventApplies(finder))
    GiftSystem().process()
    assert [(name_of(item), held.seat) for item, held in each(Carried)] == [("tonic", 1)]
    assert stats_of(finder) == EVEN_STATS | {"speed": 5, "stamina": 6}
    assert stats_of(other) == EVEN_STATS
    assert kinds(stage.messages) == ["gift", "stat", "stat"]
    assert stage.messages[0].text == "Basil takes the tonic: +1 speed and +2 stamina. Bitter."
