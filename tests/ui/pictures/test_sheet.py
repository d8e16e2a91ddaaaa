from itertools import combinations

import numpy as np
import pytest

from roguelike.grid.layout import Kind
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import mansion_rules
from roguelike.modes.run.table import run_rules
from roguelike.ui.pictures.sheet import figure, portrait, sprite, sprite_names

RUN, KEEP, MANSION = run_rules(), keep_rules(), mansion_rules()
PLAYED = [*RUN.heroes, *KEEP.heroes, *MANSION.characters]
FIGURES = [*PLAYED, *RUN.monsters, *KEEP.monsters]
THINGS = [*RUN.treasures, *KEEP.items, *KEEP.traps, *KEEP.obstacles, *MANSION.items]


def test_every_entry_in_the_rules_has_a_picture():
    wanted = {entry.tile for entry in (*FIGURES, *THINGS, *MANSION.events)}
    assert wanted - set(sprite_names()) == set()


def test_every_stat_and_kind_of_room_has_a_picture():
    wanted = {f"stat {stat}" for entry in FIGURES for stat in entry.stats}
    wanted |= {f"room {kind.word}" for kind in Kind if kind != Kind.ROCK}
    assert wanted - set(sprite_names()) == set()


def test_no_two_figures_or_things_share_a_picture_or_even_an_outline():
    for one, other in combinations([*FIGURES, *THINGS], 2):
        same_shape = np.array_equal(sprite(one.tile)[..., 3], sprite(other.tile)[..., 3])
        assert not same_shape, (one.name, other.name)


def test_everyone_who_can_be_played_has_a_portrait_of_their_own():
    faces = [portrait(entry.tile) for entry in PLAYED]
    assert {face.shape for face in faces} == {(32, 32, 4)}
    assert len({face.tobytes() for face in faces}) == len(PLAYED)


def test_a_monster_has_its_tile_for_a_portrait():
    assert np.array_equal(portrait("orc"), sprite("orc"))


def test_the_dragon_stands_larger_than_its_tile():
    assert len(figure("dragon")) > len(sprite("dragon")) == len(figure("goblin"))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face):
    marked = (sprite(f"die {face}") != sprite("die blank")).any(axis=2)
    pips = 0
    for y, x in np.argwhere(marked):
        # A pip's first pixel has no marked pixel to its left or anywhere just above it.
        pips += not (marked[y, x - 1] or marked[y - 1, x - 1 : x + 2].any())
    assert pips == face


def test_a_name_from_an_old_save_gives_the_unknown_tile():
    assert np.array_equal(sprite("retired monster"), sprite("unknown"))


def test_a_shared_picture_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        sprite("knight")[0, 0] = 1
