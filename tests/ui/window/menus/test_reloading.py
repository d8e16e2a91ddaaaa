"""Reloading a map leaves no heap of saves, and costs no game that a player would miss."""

import pytest

from roguelike.modes.base.request import Request

KEEP = "@-.-.-!-B\n"


@pytest.fixture
def sitting(sit, drawn):
    return sit().open(Request.of("keep", hero="thief", seed=5, map=drawn(KEEP)))


def saves(sitting):
    return [(each.title, each.revision) for each in sitting.context.store.saved_games()]


def test_twenty_drafts_leave_the_latest_and_the_game_that_came_before_them(sitting, drawn):
    for draft in range(20):
        sitting.press("RIGHT", "RIGHT")
        drawn("@-Q\n")
        sitting.press("F5")
        drawn(f"title: Draft {draft}\n{KEEP}")
        sitting.press("F5", "N2")
    assert saves(sitting) == [("Draft 19", 0), ("an untitled map", 2)]


def test_a_game_with_no_move_made_is_replaced(sitting):
    sitting.press("F5", "F5", "F5")
    assert len(saves(sitting)) == 1


@pytest.mark.parametrize(("key", "revisions"), [("RETURN", [1]), ("N1", [0, 1]), ("N2", [0])])
def test_reloading_an_unchanged_map_asks_first(sitting, key, revisions):
    sitting.press("F5", "RIGHT", "F5")
    assert "Nothing new" in sitting.frame.words
    assert sitting.frame.faults() == []
    sitting.press(key)
    assert [revision for _, revision in saves(sitting)] == revisions


def test_a_refused_map_costs_no_game(sitting, drawn):
    sitting.press("F5", "RIGHT")
    drawn("@-Q\n")
    sitting.press("F5", "ESCAPE", "RIGHT")
    assert [revision for _, revision in saves(sitting)] == [2]


def test_a_game_that_another_window_has_played_on_is_kept(sitting, sit):
    sit().open(Request.of("keep", resume=True)).press("RIGHT")
    sitting.press("F5")
    assert [revision for _, revision in saves(sitting)] == [0, 1]


def test_going_on_keeps_the_room_and_the_items_and_stores_nothing(sitting, drawn):
    sitting.press("RIGHT", "RIGHT", "RIGHT")
    for draft in ("One", "Two"):
        drawn(f"title: {draft}\n.-{KEEP}")
        sitting.press("F5")
        assert sitting.frame.faults() == []
        sitting.press("RETURN")
        view = sitting.session.view()
        assert (view.title, view.position, view.items) == (draft, (4, 0), ["boss key"])
        assert "not saved or recorded" in sitting.frame.words
    sitting.press("RIGHT")
    while sitting.session.outcome is None:
        sitting.press("N1")
    sitting.press("RETURN")
    assert sitting.screen == "EndingScreen"
    sitting.press("ESCAPE")
    assert saves(sitting) == [("an untitled map", 3)]
    assert sitting.context.store.finished_games() == []


def test_if_the_room_is_gone_only_starting_over_is_offered(sitting, drawn):
    sitting.press("RIGHT", "RIGHT")
    drawn("@\n|\n!\n|\nB")
    sitting.press("F5")
    assert "no longer on the map" in sitting.frame.words
    sitting.press("RETURN")
    assert sitting.session.revision == 0
