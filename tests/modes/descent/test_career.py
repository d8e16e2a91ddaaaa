"""Saved characters in The Descent: what is banked, ranked and opened."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from msgspec import structs

from roguelike import restore
from roguelike.errors import OptionError
from roguelike.modes.base.request import Career, Request
from roguelike.modes.descent import options
from roguelike.modes.descent.career import hardest_open
from roguelike.modes.descent.table import Rooms, descent_rules
from roguelike.modes.registry import guide_of
from roguelike.storage.store import Store
from roguelike.ui.session import wording
from roguelike.ui.session.book import chapters
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import answered, next_question, prepared
from roguelike.ui.session.standing import score_tables, standing_lines, standing_of
from roguelike.ui.session.starting import daily_request
from roguelike.ui.session.watching import Watching
from tests.program import run
from tests.storage.saves import SAMPLES

ADA = Request.of("descent", name="Ada", hero="knight", seed=1)


@pytest.fixture(autouse=True)
def _short_floors(monkeypatch):
    """Each floor is empty but for a chest at its end, whose guard dies of any strike."""
    rules = descent_rules()
    end = Rooms(danger=(("goblin",),), reward=(("stair", "small treasure chest"),))
    lair = Rooms(danger=(("dragon",),), reward=(("small treasure chest",),))
    empty = (Rooms(5, is_prize=True), Rooms(8))
    floors = tuple(
        structs.replace(floor, rooms=empty, end=lair if floor.depth == 3 else end, dark_health=0)
        for floor in rules.floors
    )
    monsters = tuple(structs.replace(monster, health=1) for monster in rules.monsters)
    short = structs.replace(rules, floors=floors, monsters=monsters)
    monkeypatch.setattr(options, "descent_rules", lambda: short)


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


def play(store, request, until=None):
    """Takes the first action to the end, or until that one is on offer."""
    session = Session.start(store, request)
    while (ids := [action.id for action in session.actions()]) and until not in ids:
        session.act(ids[0])
    return session


def test_a_haul_is_banked_once_and_leaves_dungeon_runs_figures_alone(store):
    session = play(store, ADA, until="leave")
    session.act("leave")
    session.ending_was_shown()
    session.close()
    ada = store.character("Ada")
    assert (ada.treasure, ada.adventures, ada.best, ada.unfinished) == (20, 0, 0, 0)
    assert standing_lines(session)[:3] == [
        "Ada now has 20 treasure from 1 descent.",
        "Bank 30 more treasure to open the giant's die, the war drum and the cleaver.",
        "Number 1 in the high scores for difficulty 0, by torchlight.",
    ]
    assert list(score_tables(store)) == ["The Descent, difficulty 0, by torchlight"]
    assert next_question(store, prepared(store, ADA)) is None


def test_giving_up_loses_the_haul_and_says_so(store):
    play(store, ADA, until="leave")
    (saved,) = store.saved_games()
    assert wording.delete_game_warning(saved).endswith("Its 20 treasure is lost.")
    store.delete_game(saved.id)
    ada = store.character("Ada")
    assert (ada.treasure, ada.adventures, store.finished_games()) == (0, 0, [])


def test_a_difficulty_is_unlocked_only_by_the_first_win(store):
    wins = [standing_of(play(store, ADA)).unlocked for _ in range(2)]
    assert ["difficulty 1" in {each.name for each in win} for win in wins] == [True, False]


def test_slaying_the_dragon_opens_the_next_difficulty_and_treasure_opens_a_kit(store):
    with pytest.raises(OptionError, match="Difficulty 1 is not open yet"):
        prepared(store, ADA.with_options(difficulty=1))
    assert store.characters() == []
    session = play(store, ADA)
    assert (session.outcome.ending, store.character("Ada").treasure) == ("slain", 60 * 3)
    lines = standing_lines(session)
    assert lines[1].startswith("Unlocked: difficulty 1. Lean Times")
    assert lines[2].startswith("Unlocked: lance kit. ")
    assert lines[3].startswith("Unlocked: giant's die. ")

    request, asked = prepared(store, session.again(same_seed=False)), {}
    while question := next_question(store, request):
        asked[question.topic] = [choice.id for choice in question.choices]
        request = answered(store, request, question, question.choices[-1].id)
    assert asked == {"kit": ["shield", "lance"], "difficulty": ["0", "1"]}
    view = Session.start(store, request).view()
    assert (view.title, view.outfit.power.name) == ("difficulty 1", "lance")
    for wanted in ({"difficulty": 2}, {"kit": "banner"}):
        with pytest.raises(OptionError, match="open"):
            prepared(store, ADA.with_options(**wanted))
    with pytest.raises(OptionError, match="not open yet"):
        prepared(store, ADA.with_options(name="Bo", difficulty=1))


def test_only_the_first_run_on_a_seed_is_ranked_and_each_has_its_replay(store):
    sessions = [play(store, ADA) for _ in range(2)]
    assert [(game.ranked, game.rank) for game in store.finished_games()] == [
        (False, None),
        (True, 1),
    ]
    replay = Watching(store.replay(1))
    replay.seek(replay.length)
    assert replay.outcome == sessions[0].outcome


def test_the_book_follows_from_the_history_and_the_game_in_play(store):
    def known(playing=None):
        return {
            c.title: [each.name for each in c.known] for c in chapters(store, playing) if c.known
        }

    session = play(store, ADA, until="leave")
    assert known() == {}
    assert known(session.view()) == {"Monsters": ["goblin"], "Marks": ["guard"]}
    play(store, ADA.with_options(name="Bo", hero="thief"))
    assert known() == {"Monsters": ["dragon", "goblin"], "Marks": ["pierce"]}
    marks = next(chapter for chapter in chapters(store) if chapter.title == "Marks")
    assert marks.unknown == len(descent_rules().marks) - 1
    assert "Goblin: Steals 1 treasure" in run("--text", "book", "monsters").out
    assert "Marks: 2 of 12." in run("play descent --text --resume --name Ada", "book").out


def test_a_run_from_1_1_keeps_its_own_high_scores_and_its_win_still_opens_a_difficulty():
    old = restore((SAMPLES / "format-3-1-1" / "descent.snapshot").read_bytes())
    assert guide_of("descent").board(old.view()) == "difficulty 0"
    assert hardest_open(Career(triumphs=frozenset({"difficulty 0"}))) == 1


def test_the_days_run_is_the_same_for_a_rich_character_and_a_new_one(store):
    daily = daily_request("descent", datetime(2031, 2, 14, tzinfo=UTC))
    play(store, replace(ADA, options={"name": "Ada", "hero": daily.hero}))
    first = [Session.start(store, daily.with_options(name=name)) for name in ("Ada", "Bo")]
    ada, bo = (session._game.snapshot() for session in first)
    assert ada.partition(b"\n")[2].replace(b"Ada", b"Bo") == bo.partition(b"\n")[2]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--hero bard", 'no hero called "bard"'),
        ("--hero thief --difficulty 12", "from 0 to 9"),
        ("--hero thief --difficulty hard", 'a number from 0 to 9, not "hard"'),
        ("--hero thief --difficulty -1", 'from 0 to 9, not "-1"'),
        ("--hero thief --difficulty 3", "not open yet"),
    ],
)
def test_a_bad_flag_gets_a_message_and_leaves_nothing_behind(flags, cause):
    result = run(f"play descent --text --name Ada {flags}")
    assert (result.status != 0, cause in result.err, "Traceback" in result.err) == (
        True,
        True,
        False,
    )
    assert run("characters --json").out.strip() == "[]"
