from itertools import combinations

import pytest

from roguelike.content.palette import TILE
from roguelike.content.tables import load_table
from roguelike.modes.descent.table import DescentRules
from roguelike.ui.window.toolkit.theme import theme_for
from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.ui.window.toolkit.tilesets.glyphs import _glyph_for, glyph_table
from roguelike.ui.window.world.plans import mood_named

RULES = load_table("descent.toml", DescentRules)
ENTRIES = (*RULES.monsters, *RULES.relics, *RULES.kits, *RULES.marks, *RULES.events)


def test_every_entry_has_a_whole_tile_and_a_glyph():
    tiles = {name for name, pixels in our_sheet().items() if pixels.shape[:2] == (TILE, TILE)}
    drawn = tiles & glyph_table().letters.keys()
    assert [entry.name for entry in ENTRIES if entry.tile not in drawn] == []


def test_no_two_of_them_share_a_picture_or_nearly_so():
    for one, other in combinations(ENTRIES, 2):
        differing = (our_sheet()[one.tile] != our_sheet()[other.tile]).any(axis=-1).sum()
        assert differing > TILE * TILE / 4, (one.name, other.name)


@pytest.mark.parametrize("kind", ["monsters", "relics", "marks"])
def test_in_glyphs_they_differ_by_their_letters_alone(kind):
    # Hazards are met alone, and keep the signs that traps have in the other games.
    entries = [entry for entry in getattr(RULES, kind) if not getattr(entry, "hazard", None)]
    assert len({_glyph_for(entry.tile).letter for entry in entries}) == len(entries)


def test_in_glyphs_hazards_and_events_differ_by_letter_and_colour_together():
    entries = (*RULES.monsters, *RULES.events)
    assert len({_glyph_for(entry.tile) for entry in entries}) == len(entries)


def test_every_boss_is_drawn_large_in_both_its_forms():
    bosses = [monster.tile for monster in RULES.monsters if monster.relentless]
    assert len(bosses) >= 18
    assert all(1.5 * TILE < len(our_sheet()[f"large {boss}"]) <= 40 for boss in bosses)


def test_every_hazard_is_drawn_wider_than_a_monster():
    hazards = [monster.tile for monster in RULES.monsters if monster.hazard]
    assert len(hazards) >= 6
    assert all(our_sheet()[f"large {hazard}"].shape[1] > 1.5 * TILE for hazard in hazards)


def test_every_last_boss_can_be_shown_slain():
    bosses = [monster.tile for monster in RULES.monsters if monster.boss]
    assert len(bosses) >= 3
    assert {f"slain {boss}" for boss in bosses} <= our_sheet().keys()


def test_every_event_has_a_card_and_every_mark_a_badge_for_the_corner_of_a_die():
    assert {f"card {event.tile}" for event in RULES.events} <= our_sheet().keys()
    assert all(max(our_sheet()[f"badge {mark.name}"].shape[:2]) <= 9 for mark in RULES.marks)


def test_every_floor_has_its_own_light_colours_and_ambience():
    looks = [(mood_named(f.mood), theme_for(f.mood, False), f.ambience) for f in RULES.floors]
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [len(RULES.floors)] * 3
