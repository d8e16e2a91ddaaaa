"""Rooms and events can need an item, or a hidden fact, and can take it away."""

import pytest

from roguelike.components.figures import Stats
from roguelike.components.haunt import Haunt
from roguelike.components.items import Boost, Fact, Facts, InUse, Loot, Weapon
from roguelike.content.items import PlainItemEntry
from roguelike.content.rules import EventStock
from roguelike.ecs.world import add_to_game, get, the
from roguelike.grid.layout import Detail
from roguelike.modes.keep.table import keep_rules
from roguelike.systems.items.needs import hand_over, holds, item_in_words, set_fact, why_barred
from tests.mansion_stage import guest


def test_a_player_holds_what_they_carry_and_not_what_lies_about(stage):
    hero = stage.hero()
    stage.carried("rope")
    stage.thing("key", Loot())
    assert (holds(hero, "rope"), holds(hero, "key")) == (True, False)


def test_a_fact_holds_for_everyone_until_it_is_undone(stage):
    players = guest(), guest()
    set_fact("low tide", True)
    set_fact("night", True)
    assert all(holds(player, "low tide") for player in players)
    set_fact("low tide", False)
    assert the(Facts).names == ("night",)


@pytest.mark.parametrize(
    ("worn", "count", "before", "after"),
    [(True, 1, 5, 3), (True, 1, 2, 1), (True, 2, 5, 5), (False, 1, 5, 5)],
)
def test_a_boost_goes_with_the_last_worn_item_but_leaves_at_least_1(
    stage, worn, count, before, after
):
    hero = stage.hero(agility=before)
    cloak = stage.carried("cloak", Boost("agility", 2), *([InUse()] if worn else []), count=count)
    hand_over(hero, cloak)
    assert get(hero, Stats).values["agility"] == after
    assert holds(hero, "cloak") == (count == 2)


def test_a_hero_who_hands_over_a_weapon_falls_back_on_the_next_best(stage):
    hero = stage.hero(Weapon(3))
    axe, sword = (stage.carried("blade", Weapon(damage), InUse()) for damage in (3, 2))
    hand_over(hero, axe)
    assert get(hero, Weapon).damage == 2
    hand_over(hero, sword)
    assert get(hero, Weapon).damage == 1


@pytest.mark.parametrize("item", [(Weapon(2), InUse()), (Weapon(3),), (InUse(),)])
def test_handing_over_anything_else_leaves_the_heros_damage(stage, item):
    hero = stage.hero(Weapon(3))
    hand_over(hero, stage.carried("item", *item))
    assert get(hero, Weapon).damage == 3


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("rope", "the rope"),
        ("unlisted", "the unlisted"),
        ("mjolnir", "Mjolnir"),
        ("low tide", "low tide"),
    ],
)
def test_an_item_has_an_article_unless_it_has_a_proper_name_or_is_a_fact(stage, name, words):
    tide = PlainItemEntry(name="low tide", hidden=Fact())
    add_to_game(EventStock.of((), (*keep_rules().items, tide)))
    assert item_in_words(name) == words


@pytest.mark.parametrize(
    ("own_words", "told"), [("", "Barred: it needs the rope."), ("Too deep.", "Too deep.")]
)
def test_a_room_is_barred_until_its_item_is_held(stage, own_words, told):
    stage.map("..", details={(1, 0): Detail(needs="rope", barred=own_words)})
    hero = stage.hero(at=(0, 0))
    assert (why_barred(hero, (0, 0)), why_barred(hero, (1, 0))) == ("", told)
    stage.carried("rope")
    assert not why_barred(hero, (1, 0))


def test_a_haunt_opens_every_room(stage):
    stage.map("..", details={(1, 0): Detail(needs="rope")})
    add_to_game(Haunt(1))
    assert not why_barred(guest(), (1, 0))
