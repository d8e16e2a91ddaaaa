"""What only an author's map brings to the window."""

import pytest

from roguelike.modes.base.request import Request

LARDER = """mode: descent
@-1-2-B
1 = empty: health drink, bun x2, thorn bush
2 = monster: troll
[[items]]
name = "bun"
healing = { amount = 3 }
[[events]]
name = "thorn bush"
about = "Ouch."
payout = { health = -20 }
"""


def on_map(sit, path):
    return sit().open(Request.of("descent", name="Ada", hero="knight", seed=1, map=path))


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize(("item", "heals"), [("health drink", 8), ("bun", 3)])
def test_each_kind_of_healing_has_its_own_button_in_a_battle(sit, drawn, item, heals, by_key):
    sitting = on_map(sit, drawn(LARDER))
    sitting.press("RIGHT")
    while sitting.screen != "DescentPlay":
        sitting.press("RETURN")
    sitting.press("RIGHT")
    assert sitting.top.view.battle
    if by_key:
        sitting.press(sitting.spot(f"use {item}").keys[0])
    else:
        sitting.click(f"use {item}")
    assert sitting.session.view().figure.health == 40 - 20 + heals


def test_a_dead_end_offers_to_start_again(sit, drawn):
    sitting = on_map(sit, drawn("mode: descent\nfloor: Top\n!-@->\nfloor: Bottom\n<-B"))
    sitting.click("Play it", "go east", "descend")
    sitting.press("Y")
    assert "A dead end" in sitting.frame.words
