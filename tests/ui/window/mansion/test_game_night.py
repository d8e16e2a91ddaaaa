"""The mansion's first screen, typed names, and seats that change hands."""

import pytest

from roguelike.game import revealed_by
from roguelike.modes.base.request import Request
from roguelike.storage.settings import load_settings
from roguelike.ui.session.playing import Session
from roguelike.ui.window.mansion.kind import MansionKind
from roguelike.ui.window.play.maps import RevealedMap
from tests.mansion_stage import Scene

TWO = Request.of("mansion", players=("cleo", "basil"), seed=1)


def bots(session):
    return [seat.bot for seat in session.view().table.seats]


def test_the_first_screen_is_the_spinner_and_its_rules_are_balanced(sit):
    sitting = sit()
    sitting.press("N3", "N")
    assert sitting.screen == "PlayerCountPicker"
    sitting.press("N2", "RETURN", "N1", "N2", "RETURN", "ESCAPE")
    assert "balanced rules" in sitting.frame.words.casefold()
    assert sitting.session.view().table.rules == "balanced"


def test_the_rules_are_switched_on_the_first_screen_and_remembered_but_not_for_the_daily_game(sit):
    sitting = sit()
    sitting.press("N3", "N")
    sitting.click("Fewer", "Fewer", "Rules", "Confirm", "cleo", "basil", "Begin")
    assert (sitting.session.view().table.rules, len(bots(sitting.session))) == ("tales", 2)
    for key, rules in (("N", "tales"), ("Y", "balanced")):
        later = sit(mansion_rules=load_settings()[0].mansion_rules)
        later.press("N3", key, "N2", "RETURN", "N1", "N2", "RETURN")
        assert later.session.view().table.rules == rules


def test_a_name_is_typed_for_a_seat_and_one_that_is_taken_is_refused_on_the_spot(sit):
    sitting = sit().open(Request("mansion"))
    sitting.press("N2", "RETURN", "N3", "N2", "F2")
    sitting.type("basil")
    sitting.press("RETURN")
    assert "would both be called" in sitting.frame.words
    sitting.type(" Жук")
    sitting.press("RETURN")
    assert [type(each).__name__ for each in sitting.app.stack[-2:]] == ["GuestPicker", "SeatPicker"]
    sitting.click("name basil", "Confirm", "Begin")
    assert [e.figure.name for e in sitting.session.view().table.seats] == ["basil Жук", "Basil"]


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_seat_passes_to_the_computer_and_back_and_is_saved_so(sit, by):
    def pass_on():
        if by == "key":
            sitting.press("ESCAPE", "F3", "N1", "RETURN")
        else:
            sitting.click("Menu", "Change who plays", "cleo", "Play on")

    sitting = sit().open(TWO)
    pass_on()
    assert bots(Session.resume(sitting.context.store, sitting.session.id)) == [True, False]
    assert sitting.session.again(same_seed=True).options["bots"] == (0,)
    assert "The computer plays." in sitting.frame.words
    pass_on()
    sitting.wait(60)
    assert (sitting.session.revision, sitting.spot("roll").name) == (2, "roll")
    pass_on()
    sitting.wait(60)
    assert (sitting.session.view().player, bots(sitting.session)) == ("Basil", [True, False])


def test_a_replay_shows_a_seat_being_passed(sit):
    sitting = sit().open(TWO.with_options(bots=1))
    session = sitting.session
    session.pass_seat(0, bot=True)
    while not session.outcome:
        session.act(session.bot_action())
    sitting.top.catch_up()
    sitting.press("RETURN", "R", "RIGHT")
    assert "Cleo is now played by the computer." in sitting.frame.words


@pytest.mark.parametrize(("rules", "listed"), [("balanced", False), ("tales", True)])
def test_the_help_lists_only_the_keys_of_these_rules(sit, rules, listed):
    sitting = sit().open(TWO.with_options(rules=rules))
    sitting.press("F1")
    words = {each.text for each in sitting.frame.written}
    assert {word in words for word in ("Push", "Snuff", "Slam", "Use an item")} == {listed}
    assert {"Roll", "End turn"} <= words


def test_the_revealed_map_calls_only_the_other_hatches_missed(sit):
    scene = Scene([4, 9], insane=1, hatches=[5, 15])
    scene.walk("east")
    chart = RevealedMap(sit().context, MansionKind(), scene.view, revealed_by(scene.game))
    assert ["Missed" in chart.describe((x, 0)) for x in (5, 15)] == [False, True]
