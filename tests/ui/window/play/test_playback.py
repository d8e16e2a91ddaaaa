"""Nothing on the screen runs ahead of the dice, and no key or click is lost to them."""

import pytest
from msgspec.structs import replace

from roguelike.modes.base.request import Request
from roguelike.ui.window.toolkit.events import Click
from tests.ui.window.scripts import script

DUEL = "@-1-!-B\n1 = monster: goblin, dark elf\n"
TWINS = "@-1-!-B\n1 = monster: goblin x2\n"


def in_a_fight(sitting, drawn, seed, text=DUEL):
    sitting.open(Request.of("keep", hero="paladin", map=drawn(text), seed=seed))
    sitting.press("RIGHT")
    sitting.wait(3)
    return sitting


@pytest.mark.parametrize(
    ("mode", "ending", "options"),
    [
        ("run", "escaped", {"hero": "thief", "size": "small", "corner": "top-left", "name": "Ada"}),
        ("keep", "slain", {"hero": "ranger"}),
        ("mansion", "hatch", {"players": 2}),
    ],
)
def test_while_the_first_dice_tumble_the_screen_owes_nothing_to_their_result(
    sit, mode, ending, options
):
    seed, actions = script(mode, ending, **options)
    sitting, compared = sit(motion=True), 0
    play = sitting.open(Request.of(mode, seed=seed, **options)).top
    for action in actions:
        play.act(action)
        if play.playback.index == 0 and play.playback.tumble:
            sitting.app.draw()
            frame, real = sitting.frame.rgb(), (play.view, play.actions)
            hero = replace(play.view.figure, health=1)
            play.view = replace(play.view, figure=hero, foes=[], forecast=0.5, inventory=[])
            play.view, play.actions = replace(play.view, order=[], position=(0, 0)), []
            sitting.app.draw()
            assert (sitting.frame.rgb() == frame).all(), action
            play.view, play.actions = real
            compared += 1
    assert compared >= 3


def test_health_falls_blow_by_blow_and_the_log_keeps_step(sit, drawn):
    sitting = sit(motion=True)
    sitting.open(Request.of("keep", hero="sorcerer", map=drawn("@-!-B\n"), seed=1))
    sitting.press("RIGHT", "E", "RIGHT")
    full = sitting.top.view.figure.full_health
    while sitting.session.outcome is None:
        sitting.wait(3)
        health = sitting.top.view.figure.health
        sitting.press("N1")
        while (playback := sitting.top.playback).current is not None:
            if playback.current.kind == "wound" and playback.current.actor.player:
                health = playback.current.left
            assert f"{health}/{full}" in sitting.frame.words
            sitting.wait(0.1)
    assert sitting.session.outcome.ending == "defeated"


def test_a_miss_is_heard_only_once_its_dice_have_landed(sit, drawn):
    sitting = sit(motion=True)
    for seed in range(50):
        in_a_fight(sitting, drawn, seed).context.take_sounds()
        sitting.press("N1")
        if not sitting.top.playback.messages[0].hit:
            break
    assert sitting.context.take_sounds() == {"dice"}
    sitting.wait(0.4)
    assert "miss" in sitting.context.take_sounds()


def test_a_click_during_a_roll_presses_the_button_seen_and_never_a_hidden_one(sit, drawn):
    sitting = in_a_fight(sit(motion=True), drawn, 1)
    play, target = sitting.top, sitting.top.actions[0].id
    place = sitting.spot(target).box.middle
    for _ in range(50):
        revision, alive = sitting.session.revision, target in {each.id for each in play.actions}
        sitting.app.handle(Click(place))
        assert sitting.session.revision == revision + alive
        if not alive:
            break
    assert (len(play.view.foes), play.playback.current) == (1, None)


def after_killing_the_first_of_two_goblins(sit, drawn):
    sitting = in_a_fight(sit(motion=True), drawn, 1, TWINS)
    places = {name: sitting.spot(name).box for name in ("monster goblin 2", "attack goblin 2")}
    while len(sitting.top.view.foes) == 2:
        sitting.wait(3)
        sitting.click("monster goblin")
    return sitting, places


def test_a_monster_keeps_its_place_when_its_number_changes(sit, drawn):
    sitting, places = after_killing_the_first_of_two_goblins(sit, drawn)
    sitting.wait(3)
    assert sitting.spot("monster goblin").box == places["monster goblin 2"]


def test_a_click_reaches_a_monster_whose_number_the_dice_have_changed(sit, drawn):
    sitting, places = after_killing_the_first_of_two_goblins(sit, drawn)
    revision = sitting.session.revision
    sitting.app.handle(Click(places["attack goblin 2"].middle))
    assert (sitting.session.revision, sitting.session.latest[0].kind) == (revision + 1, "attack")


def test_a_click_too_many_after_a_fight_does_not_rest(sit, drawn):
    sitting = in_a_fight(sit(), drawn, 1)
    place = sitting.spot(sitting.top.actions[0].id).box.middle
    for _ in range(60):
        sitting.app.handle(Click(place))
    assert sitting.spot("rest").press
    assert all(line.kind != "rest" for line in sitting.session.log)


def test_an_items_key_works_while_the_dice_of_a_new_fight_tumble(sit, drawn):
    text = "@-1-2-!-B\n1 = empty: strength potion\n2 = monster: goblin\n"
    sitting = sit(motion=True).open(Request.of("keep", hero="paladin", map=drawn(text), seed=1))
    sitting.press("RIGHT", "E", "RIGHT")
    assert sitting.top.playback.undecided
    assert sitting.top.view.items == ["strength potion"]
    sitting.press("X")
    assert sitting.top.view.items == []
