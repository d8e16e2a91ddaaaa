"""The mansion's choices, items, ghosts and haunts, as the window shows and takes them."""

import pytest
from msgspec.structs import replace

from roguelike import new_game
from roguelike.components.figures import Position
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.modes.mansion.table import mansion_rules, rule_sets
from roguelike.modes.mansion.view import MARKS
from roguelike.systems.events.cards import card_of
from roguelike.systems.haunt.guests import current_guest
from roguelike.systems.spawning import spawn_event
from roguelike.ui.window.mansion.screen import _is_aimed
from roguelike.ui.window.play.popups import WaysPopup
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.ui.window.toolkit.tilesets.glyphs import glyph_table
from roguelike.view import Door, Mark
from tests.mansion_stage import Scene
from tests.ui.window.scripts import HAUNTS, played


def until(sit, wanted, haunt="hatches", players=5, **how):
    """A table of people, at the first moment that is wanted."""
    for seed in range(20):
        sitting = sit(**how).open(
            Request.of("mansion", players=players, rules="tales", haunt=haunt, seed=seed)
        )
        session = sitting.session
        while session.outcome is None:
            if wanted(session.view(), {action.verb for action in session.actions()}):
                sitting.top.uncovered()
                return sitting
            session.act(session.bot_action())
    raise AssertionError("no game came to that moment")


def has_a_choice(view, verbs):
    return "choose" in verbs


def test_a_roll_shows_what_passing_and_failing_bring_on_its_card_and_behind_it(sit):
    guests = ("cleo", "dmitri", "elsie", "basil")
    sitting = sit().open(Request.of("mansion", players=guests, bots=3, seed=7))
    sitting.press("SPACE", "UP")
    (way,) = sitting.session.view().table.card.ways
    for screen in ("WaysPopup", "MansionPlay"):
        assert sitting.screen == screen
        for shown in ("60%", f"Pass: {way.passed.text}.", f"Fail: {way.failed.text}."):
            assert shown in sitting.frame.words
        sitting.press("ESCAPE")


@pytest.mark.parametrize(
    ("keys", "taken"), [("N1", 0), ("N2", 1), ("RIGHT RETURN", 1), ("ESCAPE N2", 1)]
)
def test_a_way_is_taken_by_its_number_or_the_arrows_and_never_by_space(sit, keys, taken):
    sitting = until(sit, has_a_choice, frame=Frame)
    ways, revision = sitting.top.view.table.card.ways, sitting.session.revision
    sitting.press("SPACE", "SPACE", "RETURN", "UP")
    assert (sitting.screen, sitting.session.revision) == ("WaysPopup", revision)
    sitting.press(*keys.split())
    assert ways[taken].label in sitting.session.latest[0].text


def test_every_event_with_ways_fits_the_least_window(sit):
    sitting, scene = sit(), Scene([0, 5], rules="tales")
    for event in mansion_rules("tales").events:
        with scene.game._world:
            card = card_of(spawn_event(event, Position((9, 0))), current_guest())
        if card.ways:
            popup = WaysPopup(sitting.context, "mansion", card, scene.view.figure, print, None)
            sitting.app.attempt(popup.begin)
            assert sitting.frame.faults() == [], event.name
            sitting.press("ESCAPE")


@pytest.mark.parametrize(("haunt", "by"), list(zip(HAUNTS, ["key", "mouse"] * 2, strict=True)))
def test_a_haunt_is_played_to_its_end_by_the_keys_shown_or_by_the_mouse(sit, haunt, by):
    sitting = until(sit, lambda view, _: view.table.haunt, haunt, players=3, frame=Frame)
    session, chosen = sitting.session, sitting.taken

    def press(name):
        if by == "key":
            sitting.press(sitting.spot(name).keys[0])
        else:
            sitting.click(name)

    while session.outcome is None:
        sitting.wait(0)
        if sitting.screen not in ("MansionPlay", "WaysPopup"):
            press("Continue")
            continue
        chosen.append(session.bot_action())
        action = next(each for each in session.actions() if each.id == chosen[-1])
        for name in [action.verb] * _is_aimed(action) + [action.id]:
            press(name)
        assert session.revision == len(chosen)
    assert sitting.taken == chosen


def test_a_ghost_that_changes_its_mind_drifts_and_slams_nothing(sit):
    sitting = until(sit, lambda _, verbs: {"slam", "go"} <= verbs)
    step = next(action for action in sitting.top.actions if action.verb == "go")
    sitting.press("T")
    assert "Slam which way?" in sitting.frame.words
    sitting.press("T", sitting.context.keys.of(step.target)[0])
    assert [line.kind for line in sitting.session.latest][:1] == ["enter"]


def test_the_haunts_card_and_corner_give_its_goals_and_counts(sit):
    sitting = until(sit, lambda view, _: view.table.events == 7, "ritual")
    next(_ for _ in played(sitting) if sitting.screen == "HauntScreen")
    table = sitting.session.view().table
    for shown in (table.haunt.title, table.haunt.insane_goal, table.haunt.sane_goal):
        assert shown in sitting.frame.words
    sitting.press("SPACE")
    assert "Circles lit 0/3" in sitting.frame.words
    hunter = next(seat.figure.name for seat in table.seats if seat.insane)
    assert f"Next: {hunter}, " in sitting.spot("coming").tip
    sitting.press("F1")
    assert sitting.screen == "Help"
    assert table.haunt.title in sitting.frame.words


def test_the_compass_names_signs_threats_and_bars(sit):
    sitting = sit().open(Request.of("mansion", players=2, rules="tales", seed=3))
    while "go" not in {action.verb for action in sitting.top.actions}:
        sitting.press("SPACE")
    play = sitting.top
    view, (x, y) = play.view, play.view.position
    crack = Mark((x, y - 1), "cracking", "", "cracking", "%", "bad")
    for door, marks, word in [
        (Door("north", False, sign="quiet"), (), "quiet"),
        (Door("north", True, barred=True), (), "barred"),
        (Door("north", True), (crack,), "cracking"),
    ]:
        room, table = replace(view.room, doors=[door]), replace(view.table, marks=marks)
        play.view, sitting.app.stale = replace(view, room=room, table=table), True
        assert f"North {word}" in sitting.frame.words


def test_every_mark_haunt_and_set_of_rules_has_a_picture_and_a_glyph():
    cards = {entry.tile for each in rule_sets() for entry in (each, *each.haunts)}
    assert {*MARKS, *cards} <= our_sheet().keys() & glyph_table().letters.keys()
    assert {f"card {name}" for name in cards} <= our_sheet().keys()


def test_the_only_person_at_the_table_hears_defeat_on_losing_as_the_insane_player(sit):
    for seed in range(40):
        options = {"players": 2, "bots": 1, "rules": "tales", "haunt": "collapse"}
        game, bot = new_game("mansion", seed=seed, **options), make_bot("mansion", seed=seed)
        while game.outcome is None:
            game.act(bot.choose(game.view(), game.actions()))
        person, computer = game.view().table.seats
        if person.insane and game.outcome.winners == [computer.figure.name]:
            break
    sitting = sit().open(Request.of("mansion", seed=seed, **options))
    while sitting.session.outcome is None:
        sitting.session.act(sitting.session.bot_action())
    sitting.app.attempt(sitting.top.end)
    assert sitting.session.view().table.seats[0].insane
    assert sitting.context.take_sounds() == {"defeat"}
