"""Which games are ranked, what has been cleared, and the daily game."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from roguelike.game import layout_of
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.modes.maps import load_map
from roguelike.shipped import shipped
from roguelike.storage.home import maps_folder
from roguelike.storage.records import Board
from roguelike.ui.session import choices
from roguelike.ui.session.boards import board_of_map
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import answered, next_question, prepared
from roguelike.ui.session.standing import score_tables, standing_lines
from roguelike.ui.session.starting import daily_request, game_of
from tests import program
from tests.program import run
from tests.storage.saves import ADA, begin, finish, play, seed_where

EASY_KEEP = "title: Easy\n@-1-!-B\n\n1 = empty: strength potion x9"
RETUNED = Path(__file__).parents[2] / "samples" / "released-maps"
DAY = datetime(2031, 2, 14, tzinfo=UTC)


def finished(store, request, style=None):
    session = Session.start(store, request)
    bot = style and make_bot(request.mode, style)
    while actions := session.actions():
        session.act(bot.choose(session.view(), actions) if bot else actions[0].id)
    return store.finished_games(session.id)[0], standing_lines(session)


def test_one_seed_played_three_times_is_ranked_once(store):
    seed, _ = seed_where(lambda end: end.winners)
    told = [finished(store, replace(ADA, seed=seed))[1][1] for _ in range(3)]
    again = "Not ranked, as this seed had been played before."
    assert told == ["Number 1 in the high scores for small.", again, again]
    assert len(store.high_scores()) == 1
    assert store.character("Ada").adventures == 3


@pytest.mark.parametrize(
    "changes", [{"corner": "bottom-right"}, {"name": "Bo", "hero": "thief"}, {"size": "medium"}]
)
def test_no_option_makes_a_seed_new(store, changes):
    Session.start(store, ADA)
    assert not finished(store, ADA.with_options(**changes))[0].ranked


def test_the_descents_seed_cannot_be_scouted_on_another_difficulty(store):
    store.create_character("Ada", "knight")
    finish(store, begin(store, "Ada", 1, "descent"), 0, ending="slain", board="difficulty 0")
    request = Request.of("descent", name="Ada", seed=7)
    games = [Session.start(store, request.with_options(difficulty=level)) for level in (0, 1)]
    assert [game.is_first_try() for game in games] == [True, False]


def test_the_first_game_started_is_the_ranked_one_whichever_ends_first(store):
    first = Session.start(store, ADA)
    assert not finished(store, ADA)[0].ranked
    play(first)
    assert store.finished_games(first.id)[0].ranked


@pytest.mark.parametrize("forget", ["game", "character"])
def test_deleting_a_try_gives_no_new_one(store, forget):
    scout = Session.start(store, ADA)
    store.delete_game(scout.id) if forget == "game" else store.delete_character("Ada")
    assert not finished(store, ADA)[0].ranked


def test_a_map_of_ones_own_banks_its_treasure_and_takes_no_rank(store, tmp_path):
    (tmp_path / "a.map").write_text("mode: run\ntitle: small\n@-1-X\n\n1 = empty: gemstones")
    game, told = finished(store, replace(ADA, map=tmp_path / "a.map"))
    assert (game.won, game.ranked, store.high_scores()) == (True, False, [])
    assert told[:2] == [
        "Ada now has 14 treasure from 1 adventure.",
        "Not ranked, as the map is your own.",
    ]
    # A seed stocks a room alike on any map.
    assert not finished(store, ADA)[0].ranked


def test_a_copy_of_a_shipped_map_is_that_map_until_it_is_changed(store, tmp_path):
    text = shipped("data", "maps", "smugglers-caves.map").read_text("utf-8")
    (tmp_path / "copy.map").write_text(text.replace("title: ", "title: My "), "utf-8")
    (tmp_path / "rich.map").write_text(
        text.replace("coin bag", "gemstones", 1).replace("-M", "-.", 1), "utf-8"
    )
    maps = (
        tmp_path / "copy.map",
        shipped("data", "maps", "smugglers-caves.map"),
        tmp_path / "rich.map",
    )
    games = [finished(store, replace(ADA, map=file))[0] for file in maps]
    assert [game.ranked for game in games] == [True, False, False]
    assert games[0].board == games[1].board != games[2].board


def test_each_size_has_its_own_table(store):
    for first, size in enumerate(("large", "small", "medium")):
        for seed in range(3 * first, 3 * first + 2):
            finished(store, replace(ADA, seed=seed).with_options(size=size), "careful")
    tables = score_tables(store)
    assert list(tables) == ["small", "medium", "large"]
    for scores in tables.values():
        assert [score.rank for score in scores] == list(range(1, len(scores) + 1))
        assert sorted(scores, key=lambda score: -score.treasure) == scores


@pytest.mark.parametrize("file", sorted(RETUNED.iterdir()), ids=lambda path: path.name)
def test_a_game_saved_on_an_earlier_edition_of_a_shipped_map_counts_as_on_that_map(file):
    old, new = load_map(file), load_map(shipped("data", "maps", file.name))
    assert board_of_map(old) == board_of_map(new) == Board(old.title, is_ranked=True)


def test_the_keep_shows_who_has_cleared_a_map_and_then_offers_a_fresh_one_first(store):
    (maps_folder() / "easy.map").write_text(EASY_KEEP)
    assert choices.maps(store, "keep")[0].id != "random"
    for hero in "paladin", "ranger", "paladin":
        request = Request.of("keep", hero=hero, map=maps_folder() / "easy.map", seed=1)
        assert finished(store, request, "careful")[0].won
    offered = choices.maps(store, "keep")
    assert offered[0].id == "random"
    cleared = {each.label: each.about for each in offered if "Cleared" in each.about}
    assert cleared == {"Easy": "Dungeon Keep, 4 rooms. Cleared by the paladin and the ranger."}


@pytest.mark.parametrize(("bots", "people"), [(0, 3), ((0,), 2), ((1, 2), 1)])
def test_a_mansion_is_won_if_a_person_is_among_its_winners(store, bots, people):
    cast = "agatha", "basil", "cleo"
    session = Session.start(store, Request.of("mansion", players=cast, bots=bots, seed=5))
    play(session)
    humans = {seat.figure.name for seat in session.view().table.seats if not seat.bot}
    (game,) = store.finished_games()
    assert (len(humans), game.hero, game.name) == (people, "", "Agatha, Basil and Cleo")
    assert game.won == bool(humans & set(session.outcome.winners))


@pytest.mark.parametrize("mode", ["run", "keep"])
def test_the_daily_game_is_a_new_dungeon_each_day_and_leaves_no_choice_of_hero(store, mode):
    requests = [daily_request(mode, DAY + timedelta(days)) for days in range(8)]
    assert requests[0] == daily_request(mode, DAY + timedelta(hours=23))
    assert len({request.hero for request in requests}) > 1
    assert len({layout_of(game_of(request)).kinds.tobytes() for request in requests}) > 4
    question = next_question(store, prepared(store, requests[0]))
    assert (question and question.topic) == ("name" if mode == "run" else None)


def test_the_daily_game_offers_the_characters_of_its_hero_and_one_ranked_try(store):
    request = daily_request("run", DAY)
    for hero in "knight", "wizard", "thief":
        store.create_character(f"A {hero}", hero)
    question = next_question(store, request)
    assert [each.id for each in question.choices] == ["new", f"load A {request.hero}"]
    request = answered(store, request, question, question.choices[1].id)
    assert next_question(store, request) is None
    assert [finished(store, request)[0].ranked for _ in range(2)] == [True, False]


def test_text_mode_says_at_the_start_that_a_game_is_not_ranked():
    assert ["Not ranked" in run(program.ADA).out for _ in range(2)] == [False, True]
