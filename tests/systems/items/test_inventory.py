"""What a hero carries, as the view and the forecast see it."""

import esper

from roguelike.components.items import (
    Boost,
    Bypass,
    Carried,
    Chart,
    Healing,
    Hotkey,
    Key,
    Loot,
    NeedsStat,
    Treasure,
    UsedUp,
    Weapon,
)
from roguelike.ecs.world import each, get
from roguelike.systems.items.inventory import (
    carried_by,
    damage_of,
    has_chart,
    healing_carried,
    thing_of,
    things_carried,
    treasure_carried,
    use_up,
)
from roguelike.view import Thing
from tests.mansion_stage import guest


def test_a_thing_says_what_its_components_do(stage):
    stage.carried("tonic", Healing(3))
    stage.carried("plank", Bypass())
    stage.carried("pin", Key("locked"))
    effects = [(each.heals, each.bypasses, each.opens) for each in things_carried(stage.hero())]
    assert effects == [(3, False, ""), (0, True, ""), (0, False, "small key")]


def test_only_a_chart_that_is_carried_shows_the_map(stage):
    stage.carried("rope")
    stage.thing("map", Chart())
    assert not has_chart()
    stage.carried("map", Chart())
    assert has_chart()


def test_a_plain_thing_does_nothing_and_a_treasure_tells_its_worth(stage):
    assert thing_of(stage.thing("pebble")) == Thing("pebble", "pebble", "")
    gem = Thing("gem", "gem", "Worth 14 treasure.", worth=14)
    assert thing_of(stage.thing("gem", Treasure(14))) == gem


def test_an_item_keeps_its_hotkey(stage):
    assert thing_of(stage.carried("rope", Hotkey(3))).hotkey == 3


def test_treasure_counts_each_of_a_stack_and_nothing_that_lies_about(stage):
    stage.carried("coins", Treasure(2), count=3)
    stage.thing("gem", Treasure(14), Loot())
    assert treasure_carried() == 6


def test_an_item_is_gone_with_the_last_of_its_stack(stage):
    drinks = esper.create_entity(Carried(count=2, seat=1))
    use_up(drinks)
    assert get(drinks, Carried) == Carried(count=1, seat=1)
    use_up(drinks)
    assert each(Carried) == []


def test_each_player_carries_only_the_items_of_their_seat(stage):
    agatha, basil = guest(), guest()
    candle = esper.create_entity(Carried(seat=1))
    assert (carried_by(agatha), carried_by(basil)) == ([], [candle])


def test_a_hit_deals_1_damage_without_a_weapon(stage):
    assert (damage_of(stage.hero()), damage_of(stage.monster("orc", Weapon(3)))) == (1, 3)


def test_the_forecast_gets_the_number_of_uses_of_each_size_of_drink(stage):
    stage.carried("flask", Healing(4), UsedUp(), count=2)
    stage.carried("amulet", Healing(4), count=2)
    stage.carried("berry", Healing(1), UsedUp())
    stage.carried("elixir", Healing(9), NeedsStat("attack", 2))
    assert healing_carried(stage.hero()) == ((1, 1), (4, 3))


def test_the_forecast_cannot_count_on_a_drink_that_does_more_than_heal(stage):
    stage.carried("elixir", Healing(4), Boost("attack", 1))
    assert healing_carried(stage.hero()) is None
