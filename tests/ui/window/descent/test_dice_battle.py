"""Dice are placed by click, by drag and by key, and the result shows before it is committed."""

from dataclasses import replace
from functools import partial
from itertools import cycle

import pytest

from roguelike.components.dice_battle import Struck
from roguelike.components.figures import Identity
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import report
from roguelike.ecs.world import each
from roguelike.grid.directions import WAYS
from roguelike.modes.base.request import Career, Request
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.guide import GUIDE
from roguelike.modes.descent.table import descent_rules
from roguelike.systems.traits.rage import RageSystem
from roguelike.ui.window.menus.pickers import ChoicePicker
from roguelike.ui.window.toolkit.events import Click, Hover, Interrupted, KeyPress, Release
from roguelike.ui.window.toolkit.frame import Frame
from tests.descent_stage import Run
from tests.ui.window.descent.moves import FLOOR_VERBS, door_to, drag, seed_with_a_descent, take

HEALTH = {each.name: each.health for each in descent_rules().monsters}


@pytest.fixture
def fight(sit, monkeypatch):
    """Opens a window on a fight with these blows and this hand, after every lesson."""
    dice = Run(monkeypatch)

    def begin(monsters, blows, hand, taught=True, **settings):
        sitting, names = sit(**settings), monsters.split(", ")
        if taught:
            sitting.context.settings.hints_seen += [f"descent {tip}" for tip in GUIDE.tips]
        step = door_to(sitting, *names, plain=4)
        dice.pools(6, *range(1, len(names) + 1)).roll(*blows, *hand)
        step()
        sitting.dice = dice
        return sitting

    return begin


def taken(sitting):
    return sitting.taken[1:]


def test_a_whole_floor_is_played_by_keys_clicks_and_drags_in_turn(sit):
    sitting = sit(frame=Frame, motion=True)
    sitting.open(Request.of("descent", name="A", hero="thief", seed=seed_with_a_descent("thief")))
    session, bot, chosen = sitting.session, make_bot("descent", seed=1), []
    for way in cycle(("keys", "click", "drag")):
        if "descend" in chosen:
            break
        chosen.append(bot.choose(session.view(), session.actions()))
        take(sitting, chosen[-1], way)
        # Now and then a frame is drawn in the middle of the motion.
        sitting.wait(0.07 * (len(chosen) % 9))
        sitting.app.draw()
        sitting.wait(3)
    assert sitting.taken == chosen
    assert set(FLOOR_VERBS) <= {action.split()[0] for action in chosen}


def test_pointing_with_a_die_shows_the_result_and_commits_nothing(fight):
    sitting = fight("orc, goblin", (5, 2, 4, 3), (6, 5, 2, 1))
    assert "Take 14 damage" in sitting.frame.words
    sitting.click("die 0")
    sitting.app.handle(Hover(sitting.spot("strike 0").box.middle))
    # The orc's rage adds 1 to each of its two blows.
    for words in (
        f"{HEALTH['orc']} → {HEALTH['orc'] - 6}",
        "5 → 6",
        "2 → 3",
        "Take 14 → 16 damage",
    ):
        assert words in sitting.frame.words
    assert taken(sitting) == []


def test_a_kill_is_shown_with_the_blows_that_it_takes_along(fight):
    sitting = fight("orc, goblin", (5, 2, 4, 3), (6, 6, 2, 1))
    sitting.press("N1", "S", "N2", "RIGHT", "RIGHT")
    assert "Kill" in sitting.frame.words
    assert "Take 14 → 7 damage" in sitting.frame.words


def test_of_two_like_dice_and_blows_the_ones_that_were_meant_are_used(fight):
    for die, blow in ((0, 0), (2, 1), (0, 1), (2, 0)):
        sitting = fight("orc", (3, 3), (4, 1, 4, 2))
        drag(sitting, f"die {die}", f"parry 0 {blow}")
        battle = sitting.top.controls.battle
        assert [at for at, each in enumerate(battle.dice) if each.state == "parry"] == [die]
        assert [each.state == "parried" for each in battle.opponents[0].blows] == [
            blow == 0,
            blow == 1,
        ]


def test_a_drag_that_ends_nowhere_places_nothing_and_a_second_click_puts_the_die_down(fight):
    sitting = fight("orc", (3, 3), (4, 1, 4, 2))
    drag(sitting, "die 0", "end round")
    assert (taken(sitting), sitting.screen, sitting.top.controls.held) == ([], "DescentPlay", 0)
    for event in (Click, Release):
        sitting.app.handle(event(sitting.spot("die 0").box.middle))
    assert sitting.top.controls.held is None


@pytest.mark.parametrize("event", [KeyPress("SPACE"), KeyPress("F1"), Interrupted()], ids=repr)
def test_a_drag_that_is_interrupted_places_nothing(fight, event):
    sitting = fight("orc", (3, 3), (4, 1, 4, 2))
    play, monster = sitting.top, sitting.spot("strike 0").box.middle
    revision = sitting.session.revision
    for step in (Click(sitting.spot("die 0").box.middle), Hover(monster), event):
        sitting.app.handle(step)
    if sitting.top is not play:
        sitting.press("ESCAPE")
    sitting.app.handle(Release(monster))
    assert (sitting.session.revision, play.controls.held) == (revision, None)


@pytest.mark.parametrize(
    ("presses", "reason"),
    [
        (["strike 0"], "Pick one of your dice first"),
        (["die 1", "parry 0 0"], "Your 1 is too low to parry that 5."),
        (["die 0", "power"], "Your shield wants a 1 or 2."),
        (["die 0", "strike 0"], "Only odd dice can strike it."),
        (["no take"], "There is nothing to take back."),
    ],
)
def test_a_move_that_cannot_be_made_says_why_and_costs_nothing(fight, presses, reason):
    sitting = fight("ghost", (5, 2), (4, 1, 3, 6))
    sitting.click(*presses)
    assert reason in sitting.frame.words
    assert taken(sitting) == []


def test_a_press_too_many_does_no_harm(fight):
    sitting = fight("orc", (5, 2), (6, 5, 2, 1))
    sitting.dice.roll(3)
    sitting.press("N4", "R", "R", "N1", "N1", "A", "A", "N1", "A", "RETURN")
    assert taken(sitting) == ["reroll 1", "strike orc with 6"]
    sitting.press("N2", "A", "N3", "A", "N4", "A", *["SPACE"] * 4)
    assert taken(sitting).count("end round") == 1


def test_nothing_moves_within_a_round(fight):
    sitting = fight("goblin, orc", (4, 3, 5, 2), (6, 6, 2, 1))
    before = {spot.name: spot.box for spot in sitting.frame.hotspots if spot.press}
    sitting.press("N1", "A", "N2", "A", "N3", "W", "N4", "E")
    after = {spot.name: spot.box for spot in sitting.frame.hotspots if spot.press}
    assert sitting.top.view.monsters == ["orc"]
    assert {"die 3", "strike 1", "parry 1 1", "power", "reroll", "end round"} <= after.keys()
    assert all(before[name] == after[name] for name in before.keys() & after.keys())
    sitting.press("T", "T", "T", "T")
    assert {spot.name: spot.box for spot in sitting.frame.hotspots if spot.press} == before


def test_a_blow_that_is_added_moves_none_of_the_others(fight):
    sitting = fight("reflection", (4, 3), (6, 6, 2, 1))
    before = sitting.spot("parry 0 0").box
    sitting.press("N1", "A")
    assert sitting.spot("parry 0 2").box.x > before.x == sitting.spot("parry 0 0").box.x


def test_the_keys_of_a_fight_take_no_step_and_no_relic_once_it_is_won(sit, monkeypatch):
    sitting = sit()
    step = door_to(sitting, "goblin", "reliquary", plain=4)
    Run(monkeypatch).pools(6, 1).roll(1, 1, 6, 6, 6, 6)
    step()
    sitting.press("N1", "A", "N2", "A", "N3", "A", "N1", "D", "W", "S")
    assert (len(taken(sitting)), "Victory" in sitting.frame.words) == (2, True)
    sitting.press("SPACE", "SPACE", "RETURN")
    assert (len(taken(sitting)), sitting.screen) == (2, "RelicChoice")


@pytest.fixture
def won(fight):
    """The killing strike is still on its way, and one step leads back to the first room."""
    sitting = fight("goblin", (1, 1), (6, 6, 6, 6), motion=True)
    sitting.press("N1", "A", "N2", "A")
    assert sitting.top.playback.current is not None
    sitting.back = sitting.top.view.room.came_from
    return sitting


def test_space_goes_on_from_a_killing_strike_that_is_still_being_shown(won):
    won.press("SPACE")
    assert "Go on" not in won.frame.words
    assert len(taken(won)) == 2


@pytest.mark.parametrize(("seconds", "key"), [(0, 0), (3, 0), (3, 1)])
def test_a_direction_walks_on_from_a_victory(won, seconds, key):
    won.wait(seconds)
    won.press(won.context.keys.of(won.back)[key])
    assert taken(won)[2:] == [f"go {won.back}"]


def test_a_victory_shows_the_map_and_the_ways_on(won):
    won.wait(3)
    assert ("Victory" in won.frame.words, won.frame.faults()) == (True, [])
    assert won.spot("map").box.h > 0
    won.click(f"go {won.back}")
    assert taken(won)[2:] == [f"go {won.back}"]


def test_strikes_that_were_typed_ahead_walk_nowhere(won):
    for key in ("N3", won.context.keys.of(won.back)[1]) * 3:
        won.wait(0.4)
        won.press(key)
    assert len(taken(won)) == 2


def test_a_direction_opens_the_relics_that_were_won_and_does_not_leave_them(sit, monkeypatch):
    sitting = sit()
    step = door_to(sitting, "goblin", "reliquary", plain=4)
    Run(monkeypatch).pools(6, 1).roll(1, 1, 6, 6, 6, 6)
    step()
    sitting.press("N1", "A", "N2", "A")
    sitting.press(sitting.context.keys.of(sitting.top.view.room.came_from)[0])
    assert (len(taken(sitting)), sitting.screen) == (2, "RelicChoice")


def test_a_lesson_about_cards_is_on_them_and_not_behind_them_too(sit):
    sitting = sit()
    door_to(sitting, "reliquary")()
    assert GUIDE.tips["relic"] in sitting.frame.words
    sitting.press("ESCAPE")
    assert "lasts for the whole run" not in sitting.frame.words


def test_the_room_behind_an_events_relics_shows_what_the_event_cost(sit):
    sitting = sit()
    door_to(sitting, "cold hand")()
    sitting.press("N1", "SPACE")
    assert sitting.screen == "RelicChoice"
    at_first = sitting.frame.rgb().copy()
    sitting.press("ESCAPE", "SPACE")
    # The hero's full health shows at the right of the sheet.
    assert (at_first[:160, -30:] == sitting.frame.rgb()[:160, -30:]).all()


def test_a_forge_is_not_drawn_under_a_battle(sit, monkeypatch):
    dice, pictures = Run(monkeypatch), []
    for fixtures in ((), ("forge",)):
        sitting = sit()
        step = door_to(sitting, "troll chieftain", *fixtures, plain=4)
        dice.pools(6, 1).roll(1, 1, 6, 6, 6, 6)
        step()
        room = sitting.top._board.regions.room if sitting.frame else None
        pictures.append(sitting.frame.rgb()[room.y : room.bottom, : room.right])
    assert (pictures[0] == pictures[1]).all()


def test_the_plate_by_a_door_explains_it_and_leads_through_it(sit):
    sitting = sit().open(Request.of("descent", name="Ada", hero="knight", seed=3))
    way = next(action.target for action in sitting.top.actions if action.verb == "go")
    assert sitting.spot(f"{way} plate").tip.startswith(f"The {way} door")
    sitting.click(f"{way} plate")
    assert sitting.taken[-1] == f"go {way}"


def test_input_does_not_wait_for_the_dice_to_land(fight):
    sitting = fight("orc", (5, 2), (6, 5, 2, 1), motion=True)
    assert sitting.top.playback.undecided
    sitting.press("N2", "W", "N1", "A")
    assert taken(sitting) == ["parry 5 with 5", "strike orc with 6"]


def test_the_damage_coming_is_not_shown_before_the_dice_have_landed(fight):
    sitting = fight("orc", (5, 2), (6, 5, 2, 1), motion=True)
    while sitting.top.playback.undecided:
        assert "Take 7" not in sitting.frame.words
        sitting.wait(0.1)
    sitting.wait(1)
    assert "Take 7 damage" in sitting.frame.words


def test_a_great_blow_is_announced_with_what_stops_it(fight):
    sitting = fight("troll", (5, 2), (6, 5, 2, 1))
    wind_up = next(each for each in descent_rules().monsters if each.name == "troll").wind_up
    assert f"GREAT BLOW NEXT ROUND {wind_up.stagger} damage stops it" in sitting.frame.words
    sitting.press("N1", "LEFT")
    assert f"{wind_up.stagger} → {wind_up.stagger - 6} damage stops it" in sitting.frame.words


def test_the_first_fight_points_at_a_die_and_then_at_its_place(fight):
    sitting = fight("orc", (5, 2), (6, 5, 2, 1), taught=False)
    assert "Try the 5." in sitting.frame.words
    assert "▲ 2 ▲" in sitting.frame.words
    sitting.press("N2")
    assert (
        "Parry the orc's 5 with 5: click the thick green frame, or press W." in sitting.frame.words
    )


def test_the_players_own_keys_keep_their_meanings(fight):
    sitting = fight("orc", (5, 2), (6, 5, 2, 1), keys={"west": ["B"], "flee": ["A"]})
    sitting.press("N1", "B")
    assert taken(sitting) == ["strike orc with 6"]


def test_no_digit_leaves_or_descends_with_the_stairs_cards_out_of_sight(sit):
    sitting = sit()
    door_to(sitting, "stair")()
    sitting.press("N1", "N2", "RETURN", "ESCAPE", "N1", "N2")
    assert taken(sitting) == []
    sitting.press("SPACE", "X", "X", "RETURN", "G")
    assert taken(sitting) == ["descend"]
    assert sitting.top.mood == sitting.top.view.floor.mood != sitting.top.before.floor.mood


def test_leaving_at_a_stair_leads_to_the_ending(sit):
    sitting = sit()
    door_to(sitting, "stair")()
    sitting.press("X", "Y")
    assert (taken(sitting), sitting.screen) == (["leave"], "EndingScreen")


def test_what_the_pedlar_sells_keeps_its_place(sit):
    sitting = sit()
    door_to(sitting, "pedlar", "hoard")()
    drink = sitting.spot("buy health drink")
    sitting.press("N1", "N1")
    assert (len(taken(sitting)), "Sold" in sitting.frame.words) == (1, True)
    assert all(spot.box == drink.box for spot in sitting.frame.hotspots if spot.name == drink.name)


def test_a_door_is_explained_with_the_rules_of_the_monsters_behind_it(sit):
    sitting = sit().open(Request.of("descent", name="Ada", hero="knight", seed=3))
    view = sitting.top.view
    signs = [view.floor.signs[WAYS[e.direction].beyond(view.position)] for e in view.room.doors]
    tips = " ".join(spot.tip for spot in sitting.frame.hotspots if spot.name.startswith("go "))
    rules = [monster.about for sign in signs for monster in sign.monsters]
    assert rules
    assert all(rule in tips for rule in rules)


def test_what_is_locked_is_listed_with_what_opens_it_and_cannot_be_picked(sit):
    second, third = descent_rules().kits_of("knight")[1:]
    career = Career(second.opens_at, frozenset({"difficulty 0"}))
    request = replace(Request.of("descent", name="Ada", hero="knight"), career=career)
    for asked, locked in (
        (request, f"bank {third.opens_at - second.opens_at} more treasure"),
        (request.with_options(kit=second.name), "win at difficulty 1"),
    ):
        sitting, answers = sit(), []
        sitting.app.attempt(
            partial(ChoicePicker, sitting.context, asked, GUIDE.question(asked), answers.append)
        )
        assert (locked in sitting.frame.words, sitting.frame.faults()) == (True, [])
        sitting.press("N3", "N2")
        assert len(answers) == 1


class Whistled(Message, frozen=True):
    """The message of a rule that the window has never heard of."""

    kind = "whistle"

    @property
    def text(self):
        return f"{self.it} whistles."


@pytest.mark.parametrize("motion", [False, True])
def test_a_new_rules_message_is_told_in_the_log(fight, monkeypatch, motion):
    def whistle(system):
        for _, (monster, _) in each(Identity, Struck):
            report(Whistled(monster))

    monkeypatch.setattr(RageSystem, "process", whistle)
    sitting = fight("orc", (5, 2), (6, 5, 2, 1), motion=motion)
    sitting.wait(3)
    sitting.click("die 3", "strike 0")
    sitting.wait(3)
    assert sitting.frame.words.count("The orc whistles.") == 1


def test_a_refusal_is_about_the_very_die_and_blow_that_were_pointed_at(fight):
    sitting = fight("orc", (4, 4), (5, 5, 2, 1))
    for at in (0, 1):
        sitting.click(f"die {at}", f"parry 0 {at}", f"die {at}")
        assert sitting.top.advice == "That 5 is already placed."
        sitting.click("die 2", f"parry 0 {at}")
        assert sitting.top.advice == "That blow is already stopped."
        sitting.press("ESCAPE", "T")
    sitting.click("die 2", "parry 0 0")
    assert sitting.top.advice == "Your 2 is too low to parry that 4."
    sitting.press("W")
    assert sitting.top.advice == "Your 2 can parry none of the open blows."
