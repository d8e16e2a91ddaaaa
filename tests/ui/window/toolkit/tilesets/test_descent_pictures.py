from itertools import combinations

import pytest

from roguelike.content.palette import TILE
from roguelike.content.tables import load_table
from roguelike.modes.descent.table import DescentRules
from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from roguelike.ui.window.toolkit.tilesets.glyphs import _glyph_for, glyph_table

RULES = load_table("descent.toml", DescentRules)
ENTRIES = (*RULES.monsters, *RULES.relics, *RULES.kits)


def test_every_monster_relic_and_power_has_a_whole_tile_and_a_glyph():
    tiles = {name for name, pixels in our_sheet().items() if pixels.shape[:2] == (TILE, TILE)}
    drawn = tiles & glyph_table().letters.keys()
    assert [entry.name for entry in ENTRIES if entry.tile not in drawn] == []


def test_no_two_of_them_share_a_picture_or_nearly_so():
    for one, other in combinations(ENTRIES, 2):
        differing = (our_sheet()[one.tile] != our_sheet()[other.tile]).any(axis=-1).sum()
        assert differing > TILE * TILE / 4, (one.name, other.name)


@pytest.mark.parametrize("entries", [RULES.monsters, RULES.relics], ids=["monsters", "relics"])
def test_in_glyphs_they_differ_by_their_letters_alone(entries):
    assert len({_glyph_for(entry.tile).letter for entry in entries}) == len(entries)


def test_every_boss_is_drawn_large_in_both_its_forms():
    bosses = [monster.tile for monster in RULES.monsters if monster.relentless]
    assert len(bosses) >= 6
    assert all(len(our_sheet()[f"large {boss}"]) > 1.5 * TILE for boss in bosses)
