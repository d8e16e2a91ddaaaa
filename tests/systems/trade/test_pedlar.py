from roguelike.modes.descent.table import descent_rules


def prices(run):
    return {ware.name: ware.price for ware in run.view.floor.wares}


def test_the_pedlar_shows_two_relics_a_drink_and_oil_and_sells_what_can_be_paid_for(descent):
    run = descent.start(treasure=20).enter("pedlar")
    relic, price = next(iter(prices(run).items()))
    assert (len(prices(run)), prices(run)["health drink"]) == (4, 18)
    assert [id for id in run.ids if id.startswith("buy")] == ["buy health drink"]
    assert run.refusal(f"buy {relic}") == f"That costs {price}, and you have 20."
    assert (run.act("buy health drink").treasure, run.view.items) == (2, ["health drink"])
    assert "has no" in run.refusal("buy health drink")


def test_a_relic_that_is_bought_is_carried_and_the_rest_wait_for_a_return(descent):
    run = descent.start(treasure=100).enter("pedlar")
    (relic, price), *rest = prices(run).items()
    back = run.act(f"buy {relic}").view.room.came_from
    assert (run.treasure, [each.name for each in run.view.outfit.relics]) == (100 - price, [relic])
    there = next(door.direction for door in run.act(f"go {back}").view.room.doors if door.explored)
    assert list(prices(run.act(f"go {there}")).items()) == rest


def test_the_misers_purse_takes_a_fifth_off(descent):
    worth = {each.name: each.relic.worth for each in descent_rules().relics} | {
        "health drink": 18,
        "flask of oil": 25,
    }
    asked = prices(descent.start("miser's purse").enter("pedlar"))
    assert asked == {name: worth[name] - worth[name] // 5 for name in asked}
    assert asked["health drink"] == 18 - 3


def test_treasure_is_picked_up_as_one_sum(descent):
    run = descent.start(treasure=1).enter("coins", "coins", "gemstones")
    assert (run.treasure, run.view.items) == (1 + 2 + 2 + 14, [])
