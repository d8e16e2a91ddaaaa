import pytest
from PIL import Image

from roguelike import new_game
from roguelike.modes.base.request import Request
from roguelike.modes.keep.table import keep_rules
from roguelike.storage.home import home_folder, maps_folder
from roguelike.storage.settings import load_settings
from roguelike.ui.session.starting import daily_seed
from roguelike.ui.window.play.options import keys_of
from roguelike.ui.window.toolkit.events import Dropped
from roguelike.ui.window.toolkit.keys import Bindings, command_labels
from roguelike.view import Action

KEEP = "@-!-B\n"


def names(sitting):
    return [each.name for each in sitting.context.store.characters()]


def test_escape_on_the_title_screen_does_not_quit(sit):
    sitting = sit()
    sitting.press("ESCAPE", "ESCAPE")
    assert sitting.screen == "Title"


def test_arrows_and_enter_are_enough_for_a_menu(sit):
    sitting = sit()
    sitting.press("RIGHT", "RETURN", "RETURN", "RIGHT", "RETURN")
    assert (sitting.session.mode, sitting.top.view.figure.kind) == ("keep", "paladin")


def test_a_taken_name_is_explained_and_can_be_mended(sit):
    sitting = sit()
    sitting.context.store.create_character("Åsa", "thief")
    sitting.press("N1", "N", "N1")
    sitting.type("åSA")
    sitting.press("RETURN")
    assert sitting.screen == "NameEntry"
    assert sitting.top.problem
    sitting.press("BACKSPACE")
    sitting.type("{0}\x07")
    sitting.press("RETURN")
    assert names(sitting) == ["Åsa", "åS{0}"]


def test_a_seed_that_is_no_number_is_explained(sit):
    sitting = sit()
    sitting.press("N2", "T")
    sitting.type("seven")
    sitting.press("RETURN")
    assert '"seven"' in sitting.frame.words


def test_the_daily_seed_is_the_date(sit):
    sitting, before = sit(), daily_seed()
    sitting.press("N2", "Y")
    assert sitting.top.view.seed in {before, daily_seed()}


@pytest.mark.parametrize(("key", "left"), [("ESCAPE", ["Ada"]), ("RETURN", ["Ada"]), ("Y", [])])
def test_a_character_is_deleted_only_on_a_clear_yes(sit, key, left):
    sitting = sit()
    sitting.context.store.create_character("Ada", "thief")
    sitting.press("N1", "O", "DELETE", key)
    assert names(sitting) == left
    assert ("Ada" in sitting.frame.words) == bool(left)


def test_loading_a_character_starts_on_a_saved_one(sit):
    sitting = sit()
    sitting.context.store.create_character("Ada", "thief")
    sitting.press("N1", "RETURN", "RETURN", "RETURN", "RETURN")
    assert sitting.top.view.player == "Ada"


def test_each_items_key_is_listed_under_the_item_that_it_uses():
    usable = [item.name for item in keep_rules().items if not (item.key or item.chart)]
    view = new_game("keep", seed=1).view()
    for item in usable:
        (code, *_), *_ = keys_of([Action("use", item, "")], Bindings({}), view).values()
        assert command_labels()[Bindings({}).command(code)].lower() == f"use {item}"


def test_continue_takes_up_a_fight_where_it_was_left(sit, drawn):
    first = sit().open(Request.of("keep", hero="ranger", map=drawn("@-M-!-B\n"), seed=1))
    first.press("RIGHT")
    second = sit()
    second.press("N2", "C")
    assert second.top.view.foes == first.top.view.foes != []


def test_the_spinner_keeps_to_two_to_six_and_any_seat_can_go_to_the_computer(sit):
    sitting = sit()
    sitting.press("N3", "N", "N2")
    sitting.press(*["RIGHT"] * 9, *["LEFT"] * 9, "RETURN", "N5", "N5", "N2", "N1", "RETURN")
    seats = sitting.top.view.table.seats
    assert [(seat.figure.kind, seat.bot) for seat in seats] == [("elsie", True), ("basil", False)]


def test_the_picker_lists_the_players_own_maps_and_a_random_keep(sit):
    (maps_folder() / "mine.txt").write_text(f"title: Mine Alone\n{KEEP}", encoding="utf-8")
    sitting = sit()
    sitting.press("N2", "M")
    assert "Mine Alone" in sitting.frame.words
    assert "mine.txt" in sitting.frame.words
    sitting.click("random", "ranger")
    assert sitting.session.request.random_map


def test_the_picker_checks_maps_as_they_come_into_sight(sit):
    for number in range(40):
        text = f"title: Run {number}\nauthor: Ann\nmode: run\n@-{'.' if number == 36 else 'X'}"
        (maps_folder() / f"{number:02}.map").write_text(text, encoding="utf-8")
    sitting = sit()
    sitting.press("N1", "M")
    sitting.wait(1)
    assert "Dungeon Run, 2 rooms, by Ann." in sitting.frame.words
    assert sum(getattr(each, "report", None) is not None for each in sitting.top._entries) < 7
    sitting.press("END")
    sitting.wait(1)
    assert "It has 1 mistake to mend." in sitting.frame.words
    sitting.click(str(maps_folder() / "36.map"))
    assert sitting.screen == "MapProblems"


@pytest.mark.parametrize(
    ("text", "screen"),
    [
        (KEEP, "HeroPicker"),
        ("mode: run\n@-X\n", "HeroPicker"),
        ("mode: mansion\n@" + "-." * 40, "PlayerCountPicker"),
        ("mode: mansion\n@-.\n", "MapProblems"),
    ],
)
def test_a_dropped_map_opens_in_its_own_game(sit, drawn, text, screen):
    sitting = sit()
    sitting.app.handle(Dropped(drawn(text)))
    assert sitting.screen == screen


def test_a_map_of_another_game_is_refused(sit, drawn):
    sitting = sit().open(Request.of("run", map=drawn(KEEP)))
    assert sitting.screen == "MapProblems"
    assert "Keep" in sitting.frame.words


def test_one_key_reloads_a_refused_map_and_a_played_one(sit, drawn):
    sitting = sit().open(Request.of("keep", hero="thief", seed=5, map=drawn("\n@-!-Q-B\n")))
    assert "line 2, column 5" in sitting.frame.words
    drawn(KEEP)
    sitting.press("F5")
    assert sitting.screen == "DungeonPlay"
    drawn(f"title: Second Draft\n{KEEP}")
    sitting.press("F5")
    view = sitting.top.view
    assert (view.title, view.seed, view.figure.kind) == ("Second Draft", 5, "thief")


def test_settings_are_saved_as_they_change(sit):
    sitting = sit()
    sitting.click("Settings", "Window size 2×", "Volume Off", "Motion On", "High contrast On")
    sitting.press("F11")
    saved, _ = load_settings()
    assert (saved.scale, saved.volume) == (2, 0)
    assert (saved.motion, saved.high_contrast, saved.full_screen) == (True, True, True)


def test_taking_a_key_from_another_command_swaps_them_and_says_so(sit):
    sitting = sit()
    sitting.click("Settings", "Change keys", "Flee, push")
    sitting.press("F1")
    assert "F1 always opens the help" in sitting.frame.words
    sitting.press("R")
    assert "“Rest, reroll”, which has F instead" in sitting.frame.words
    assert load_settings()[0].keys == {"flee": ["R"], "rest": ["F"]}


def test_a_rebound_key_plays(sit, drawn):
    sitting = sit(keys={"east": ["U"]}).open(Request.of("keep", hero="thief", map=drawn(KEEP)))
    sitting.press("RIGHT", "U")
    assert sitting.session.revision == 1


def test_keys_from_an_edited_file_never_do_two_things():
    keys = Bindings({"flee": ["W", "ESCAPE"], "rest": ["W"], "no such command": ["T"]})
    assert (keys.of("flee"), keys.of("rest"), keys.of("traverse")) == (("W",), (), ("T",))
    assert "W" not in keys.of("north")


def test_the_title_screen_continues_the_latest_game_of_any_kind(sit, drawn):
    sit().open(Request.of("mansion", players=2))
    first = sit().open(Request.of("keep", hero="ranger", map=drawn(KEEP), seed=1))
    first.press("RIGHT")
    second = sit()
    second.wait(0)
    second.click("Continue")
    assert second.top.view == first.top.view


def test_a_first_title_screen_offers_no_continue_and_makes_no_save_file(sit):
    sitting = sit()
    sitting.wait(0)
    assert "Continue" not in sitting.frame.words
    assert not list(home_folder().glob("*.db"))


def test_a_tileset_takes_effect_at_once_and_is_saved(sit):
    sitting = sit()
    sitting.click("Settings")
    before = sitting.frame.rgb()
    sitting.click("Tileset Glyphs")
    assert (sitting.frame.rgb()[100:, :100] != before[100:, :100]).mean() > 0.3
    assert load_settings()[0].tileset == "glyphs"


def test_a_bad_tileset_shows_its_cause_and_the_game_goes_on_in_the_default(sit):
    (home_folder() / "tilesets").mkdir()
    Image.new("RGB", (100, 50)).save(home_folder() / "tilesets" / "odd.png")
    sitting = sit()
    sitting.click("Settings", "Tileset Glyphs", "Your own", "odd.png")
    assert "100" in sitting.frame.words
    assert sitting.frame.faults() == []
    sitting.press("RETURN")
    assert "pixel (in use)" in sitting.frame.words
    assert load_settings()[0].tileset == "pixel"


def test_the_daily_game_lists_only_characters_of_the_days_hero(sit):
    sitting = sit()
    for hero in ("knight", "wizard", "thief"):
        sitting.context.store.create_character(f"Old {hero}", hero)
    sitting.open(Request.of("run", daily=True))
    (listed,) = (spot.name for spot in sitting.frame.hotspots if spot.name.startswith("load"))
    assert f"Today's hero is the {listed.split()[-1]}." in sitting.frame.words
