from roguelike.components.items import Bypass, Chart, Healing, Key
from roguelike.systems.items.inventory import has_chart, things_carried, use_up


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


def test_using_one_of_a_stack_leaves_the_others(stage):
    use_up(stage.carried("drink", count=3))
    assert things_carried(stage.hero())[0].count == 2
