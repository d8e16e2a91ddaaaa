from datetime import datetime, timedelta, timezone

import pytest

from roguelike.errors import GameError, OptionError
from roguelike.modes.base.request import Request
from roguelike.storage.home import maps_folder
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import answered, game_to_resume, next_question, prepared
from roguelike.ui.session.starting import daily_seed
from tests.storage.saves import ADA, play


def interview(store, request, *answers):
    """The topics that are asked, and the request after these answers."""
    request, topics = prepared(store, request), []
    for answer in answers:
        question = next_question(store, request)
        assert not question.choices or answer in [choice.id for choice in question.choices]
        topics.append(question.topic)
        request = answered(store, request, question, answer)
    assert next_question(store, request) is None
    return topics, request


def test_a_newcomer_is_asked_for_hero_name_size_and_corner(store):
    topics, _ = interview(store, Request.of("run"), "thief", "Ada", "large", "top-right")
    assert topics == ["hero", "name", "size", "corner"]


def test_a_saved_character_can_be_loaded(store):
    store.create_character("new", "wizard")
    _, request = interview(store, Request.of("run"), "load new", "small", "top-left")
    assert (request.name, request.hero) == ("new", "wizard")


def test_a_character_is_saved_as_soon_as_it_has_a_hero_and_a_name(store):
    prepared(store, Request.of("run", name="Ada", hero="THIEF"))
    assert store.character("Ada").hero == "thief"


def test_a_bad_option_creates_no_character(store):
    with pytest.raises(OptionError, match="huge"):
        prepared(store, Request.of("run", name="Ada", hero="thief", size="huge"))
    assert store.characters() == []


def test_a_new_character_may_not_take_a_saved_name_even_with_the_same_hero(store):
    store.create_character("Ada", "thief")
    with pytest.raises(OptionError, match="taken"):
        interview(store, Request.of("run"), "new", "thief", "ADA")


def test_blank_names_get_suggestions_that_never_run_out(store):
    for _ in range(25):
        interview(store, Request.of("run", hero="thief", size="small", corner="top-left"), " ")
    assert len(store.characters()) == 25


def test_a_name_in_the_keep_is_no_saved_character(store):
    store.create_character("Ada", "wizard")
    _, request = interview(store, Request.of("keep", name="Ada"), "paladin")
    session = Session.start(store, request)
    play(session, 1)
    store.delete_character("Ada")
    assert Session.resume(store, session.id).view().player == "Ada"


def test_a_run_map_settles_the_size_and_its_start_the_corner(store, tmp_path):
    for drawing, answers in ((".-.-X", ["top-left"]), ("@-.-X", [])):
        (tmp_path / "a.map").write_text(f"mode: run\n{drawing}")
        interview(
            store, Request.of("run", name="Ada", hero="thief", map=tmp_path / "a.map"), *answers
        )


def test_the_players_own_maps_are_offered(store):
    (maps_folder() / "mine.map").write_text("title: Mine\n@-!-B")
    request = Request.of("keep", hero="thief", pick_map=True)
    _, request = interview(store, request, str(maps_folder() / "mine.map"))
    assert Session.start(store, request).view().title == "Mine"


def test_any_seat_can_be_the_computers(store):
    cast, switches = ("felix", "agatha", "cleo"), ("felix", "cleo", "agatha", "agatha")
    _, request = interview(store, Request.of("mansion"), "3", *cast, *switches, "begin")
    seats = Session.start(store, request).view().table.seats
    seated = [(seat.figure.kind, seat.bot) for seat in seats]
    assert seated == [("felix", True), ("agatha", False), ("cleo", True)]


def test_a_character_that_has_a_seat_is_not_offered_again(store):
    request = Request.of("mansion", players=("cleo",), seats=2)
    assert "cleo" not in [choice.id for choice in next_question(store, request).choices]


def test_there_are_never_fewer_seats_than_bots(store):
    question = next_question(
        store, prepared(store, Request.of("mansion", rules="original", bots=5))
    )
    assert [choice.id for choice in question.choices] == ["5", "6"]


def test_resume_takes_the_latest_game_of_that_mode_and_name(store):
    older, ada = Session.start(store, ADA), Session.start(store, ADA)
    bo = Session.start(store, Request.of("run", name="Bo", hero="thief"))
    Session.start(store, Request.of("keep", name="Ada", hero="thief"))
    assert game_to_resume(store, Request.of("run")).id == bo.id
    assert game_to_resume(store, Request.of("run", name="ADA")).id == ada.id
    play(older, 1)
    assert game_to_resume(store, Request.of("run")).id == older.id
    with pytest.raises(GameError, match="no unfinished game"):
        game_to_resume(store, Request.of("mansion"))


def test_the_daily_seed_is_the_same_in_every_time_zone():
    in_sydney = datetime(2031, 2, 15, 9, 0, tzinfo=timezone(timedelta(hours=11)))
    in_lima = in_sydney.astimezone(timezone(timedelta(hours=-5)))
    assert daily_seed(in_sydney) == daily_seed(in_lima) == 20310214
