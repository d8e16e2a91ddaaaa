"""A game goes on from the same room, with the same items, on an edited map."""

import pytest

import roguelike
from roguelike.game import carried_over
from tests.maps.reports import checked

TOWER = """
floor: Yard
@-1-K-L->
floor: Cellar
<-.-.-2-!-B
1 = empty: lever, flask
L = locked: flask
2 = empty "the Sluice" needs drained
[[items]]
name = "drained"
hidden = true
[[items]]
name = "flask"
picture = "goblet"
healing = { amount = 1 }
[[events]]
name = "lever"
about = "A lever."
stays = true
ways = [{ label = "Pull", sure = { text = "Clunk.", payout = { finds = ["drained"] } } }]
"""
DOWN = ["go east", "choose 1", "search", *["go east"] * 3, "descend", "go east", "go east"]


def played(text, *actions, mode="keep", **options):
    game = roguelike.new_game(mode, seed=1, map=checked(text).playable(), **options)
    for action in actions:
        game.act(action)
    return game


def edited(game, text, **options):
    """It goes through a snapshot, which checks that the new world is sound."""
    new, _ = carried_over(game, {"map": checked(text).playable(), **options})
    return roguelike.restore(new.snapshot())


def ids(game):
    return {action.id for action in game.actions()}


@pytest.mark.parametrize(
    ("old", "new", "position"),
    [
        ("A lever.", "A rusty lever.", (2, 2)),
        ("@-1-K-L->", "@-1-K-L->\n|\n.", (2, 3)),
        ("<-.-.-2", "M-<-.-.-2", (3, 2)),
        ("floor: Yard\n@", "floor: Roof\n>\nfloor: Yard\n<-@", (2, 4)),
    ],
)
def test_the_hero_stays_in_its_room_wherever_that_has_moved(old, new, position):
    game = edited(played(TOWER, *DOWN), TOWER.replace(old, new))
    view = game.view()
    assert (view.position, view.floor_name, view.items) == (position, "Cellar", ["flask", "flask"])
    # The hidden item still opens the way.
    assert {"go east", "go west"} <= ids(game)


def test_a_spent_key_leaves_its_door_open_and_nothing_is_found_twice():
    game = edited(played(TOWER, *DOWN), f"title: Again\n{TOWER}")
    for action in ["go west", "go west", "ascend", *["go west"] * 3]:
        game.act(action)
    assert game.view().items == ["flask", "flask"]
    assert "choose 1" not in ids(game)


def test_an_edit_shows_in_the_room_and_in_what_is_carried():
    text = TOWER.replace("amount = 1", "amount = 3")
    assert edited(played(TOWER, *DOWN), text).view().inventory[0].heals == 3
    game = edited(played(TOWER, "go east", "choose 1"), TOWER.replace("Pull", "Heave"))
    assert game.view().card.ways[0].label == "Heave"


def test_a_fight_begins_again_with_the_edited_monsters():
    text = "@-1-!-B\n1 = monster: goblin"
    game = edited(played(text, "go east", hero="paladin"), f"{text} x2", hero="paladin")
    assert game.view().monsters == ["goblin", "goblin"]


def test_a_room_that_is_gone_is_refused_with_the_reason():
    with pytest.raises(roguelike.GameError, match="no longer on the map"):
        edited(played("@-!-B\n|\n.", "go south"), "@-!-B")


def test_a_descent_goes_on_on_its_lower_floor_with_its_relics():
    text = "mode: descent\nfloor: Top\n@-1->\nfloor: Foot\n<-B\n1 = empty: buckler"
    game = played(text, "go east", "take buckler", "go east", "descend", mode="descent")
    before, after = game.view(), edited(game, text.replace("<-B", "<-M-B")).view()
    assert (after.position, after.floor.number, after.outfit) == ((0, 2), 2, before.outfit)
    assert [relic.name for relic in after.outfit.relics] == ["buckler"]
