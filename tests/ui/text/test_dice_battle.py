"""The Descent in text mode."""

from types import SimpleNamespace

import pytest
from msgspec import json, structs

from roguelike.game import refusal_of
from roguelike.modes.descent import options
from roguelike.modes.descent.table import Rooms, Shape, descent_rules
from roguelike.ui.session.recording import Step
from roguelike.ui.text.dice_battle import options_in_words
from roguelike.ui.text.floors import waiting_in_words
from roguelike.ui.text.orders import actions_meant, why_nothing_happened
from roguelike.ui.text.screen_reader_prompt import facts
from roguelike.view import Attempt
from tests.descent_stage import Run
from tests.ui.text.talk import replies, saved

DESCENT = "play descent --text --name Ada --hero knight --seed 8"
CROWDED = "play descent --text --name Bo --hero thief --seed 5"


@pytest.fixture(autouse=True)
def _known_floor(monkeypatch, request):
    """A line of rooms from north to south, and dice that always show 6, 5, 2 and 1.

    The first room holds a troll, or in the tests that say so two goblins and a spider.
    """
    rules, is_crowded = descent_rules(), "crowded" in request.fixturenames
    pack = ("goblin", "goblin", "giant spider") if is_crowded else ("troll",)
    rooms = (
        Rooms(danger=(pack,), reward=(("gemstones",),)),
        Rooms(reward=(("forge",),), is_prize=True),
    )
    dice = {
        colour: (face,) * 6 for colour, face in zip(rules.heroes[0].dice, (6, 5, 2, 1), strict=True)
    }
    known = structs.replace(
        rules,
        shapes=(Shape("line", "@\n|\n.\n|\n*\n|\nB"),),
        floors=tuple(structs.replace(floor, rooms=rooms) for floor in rules.floors),
        heroes=tuple(structs.replace(hero, dice=dice) for hero in rules.heroes),
    )
    monkeypatch.setattr(options, "descent_rules", lambda: known)


@pytest.fixture
def crowded():
    """With `CROWDED`, the first goblin and the spider both have a blow of 1."""


def test_doors_tell_and_a_round_is_a_few_lines():
    opening, fight = replies(DESCENT, "s")[:2]
    assert "South: a troll (30 health, 2 blows), with 14 treasure." in opening
    lines = fight[fight.index("Round 1.") :].splitlines()
    assert lines[2].startswith("Troll, health 30 of 30: blows 5 and 3. Next round 7 more")
    assert lines[3] == "Your dice: 6, 5, 2 and 1, with 3 rerolls. Your shield wants a 1 or 2."
    assert lines[4] == "With the red 6: 1. strike troll (down to 24); 2. parry 5; 3. parry 3."
    assert "11. End round: take 8 damage" in fight and len(lines) <= 11


def test_short_words_and_commas_do_what_the_ids_do():
    replies(DESCENT, "s", "p 1, s 2, undo, p 3 5, s tro 6")
    session = saved()
    steps = list(session.store.load_game(session.id).steps())[2:]
    ids = [json.decode(step, type=Step).action.id for step in steps]
    assert ids == [
        "power with 1",
        "strike troll with 2",
        "take back",
        "parry 3 with 5",
        "strike troll with 6",
    ]


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("s 4", "You have no 4 to use."),
        ("strike troll with 9", "You have no 9 to use."),
        ("p 5 1", "too low"),
        ("parry 3", 'Say with which die: "parry 3 with 6" or "parry 3 with 5".'),
        ("p 6", "Your shield wants a 1 or 2."),
        ("s orc 6", '"troll"'),
        ("f", "each die is placed by itself"),
        ("e", "walk out of a fight"),
        (",", "not an option"),
    ],
)
def test_a_line_that_cannot_be_done_says_why_and_costs_nothing(typed, reply):
    assert reply in replies(DESCENT, "s", typed)[2]
    assert saved().revision == 1


def test_like_blows_are_told_apart_by_their_monsters(crowded):
    fight, reply = replies(CROWDED, "s", "p 1 spider 5")[1:3]
    assert "6. parry 1 of giant spider; 7. parry 1 of goblin." in fight
    assert "You parry the giant spider's 1" in reply


def test_a_strike_with_no_target_lists_every_monster(crowded):
    reply = replies(CROWDED, "s", "s 5")[2]
    assert all(f"strike {name} with 5" in reply for name in ("goblin", "goblin 2", "giant spider"))


@pytest.mark.parametrize(
    ("word", "reply"),
    [
        ("webbed", "Reroll it"),
        ("blows", "each die is a blow"),
        ("reroll", "may reroll twice"),
        ("spider", "Giant spider: Webs"),
        ("wanted", "There is nothing called"),
    ],
)
def test_the_words_of_a_round_are_explained_and_not_others_in_their_place(crowded, word, reply):
    assert reply in replies(CROWDED, "s", f"explain {word}")[2]


def test_the_map_tells_what_every_room_of_the_floor_holds():
    opening, chart, where = replies(DESCENT, "map", "where")[:3]
    assert "torch 8" in opening and "Red die: 6, 6, 6, 6, 6, 6." in opening
    assert "and 4 high" in chart and "2 south: a forge, not visited" in chart
    assert "The stair is 3 south." in where


def test_the_initiative_is_one_line_and_its_dice_are_in_the_log():
    _, fight, log = replies(DESCENT, "s", "log")[:3]
    assert "the edge" in fight and "initiative:" not in fight and "Ada, initiative:" in log


def typed(run, line):
    """The id that a line means in a staged game, or why it means none."""
    game = run.game
    session = SimpleNamespace(view=game.view, actions=game.actions, latest=[])
    session.refusal = lambda verb, target="": refusal_of(game, Attempt.typed(verb, target))
    return next(actions_meant(session, {}, line), None) or why_nothing_happened(session, line)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("s 4", "strike troll with 4"),
        ("s troll red 4", "strike troll with red 4"),
        ("s red", "strike troll with red 4"),
        ("p 3 red", "parry 3 with red 4"),
        ("r red 4", "reroll red 4"),
        ("s troll blue 4", "You have no blue 4 to use. Your dice: red 4, 4 and 1."),
    ],
)
def test_a_die_is_named_by_its_colour_where_its_face_is_not_enough(descent, line, meant):
    run = descent.start(sides=["red 6 to 4 cleave"]).meet("troll")
    assert typed(run.arrange(("4 cleave", 4, 1), [(3,)]), line) == meant


def test_a_forge_and_a_stair_take_short_words(descent):
    run = descent.start(sides=[]).enter("forge")
    new = run.view.floor.new_sides[0]
    assert typed(run, f"forg {new.side.mark[:4]}") == new.action
    assert typed(run.act(new.action), "rep wh 1") == "replace white 1"
    assert "On the white die: 4. the 1 (one of 6)." in waiting_in_words(
        run.view.outfit, run.game.actions(), True
    )
    run = descent.start().enter("stair")
    assert [typed(run, line) for line in ("desc house", "desc cr")] == ["descend", "descend crypt"]


def test_a_line_stops_at_its_first_part_that_cannot_be_done():
    reply = replies(DESCENT, "s", "p 1, s 4, end")[2]
    assert "You have no 4" in reply and "The rest of the line was not done." in reply
    assert saved().revision == 2


def test_what_was_typed_before_a_roll_is_not_done_after_it():
    assert "Dice were rolled" in replies(DESCENT, "s", "r 2, end")[2]
    assert saved().revision == 2


def test_a_screen_reader_hears_the_round_and_not_every_placement():
    fight = replies(f"{DESCENT} --screen-reader", "2")[1]
    assert "Your dice: 6, 5, 2 and 1" in fight and "6. End round: take 8 damage." in fight
    assert "Strike the troll" not in fight and "Flee (burns the torch), 40%: type flee." in fight


@pytest.mark.parametrize(
    ("relics", "health", "told"),
    [
        ((), 10, ""),
        (("crown of thorns",), 10, " (troll down to 7)"),
        (("crown of thorns",), 2, " (kills troll, wins the battle)"),
    ],
)
def test_end_round_tells_what_relics_will_do_to_the_monsters(monkeypatch, relics, health, told):
    # After a round in which the hero was hurt, the crown hits every monster for 3.
    run = Run(monkeypatch).start(*relics).fight("troll", [2, 3], [1, 1, 1, 1])
    game = run.wound("troll", health).game
    view, actions, label = game.view(), game.actions(), f"End round: take 5 damage{told}"
    assert f"{label};" in [*options_in_words(view, actions)][-1]
    assert f"6. {label}." in [fact.text for fact in facts(view, actions)]


def test_a_lone_r_does_not_reroll_the_red_die(descent):
    run = descent.start(sides=["red 6 to 4 cleave"]).meet("troll")
    assert not typed(run.arrange(("4 cleave", 4, 1), [(3,)]), "r").startswith("reroll")
