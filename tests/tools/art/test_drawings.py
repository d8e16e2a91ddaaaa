import pytest

from roguelike.content.palette import SYMBOLS
from roguelike.errors import GameError
from tools.art.drawings import read_drawings


@pytest.fixture
def read(tmp_path):
    def rows_of_last(*lines):
        (tmp_path / "art.txt").write_text("\n".join(lines), encoding="utf-8")
        *_, last = read_drawings(tmp_path).values()
        return ["".join(SYMBOLS[colour] for colour in row) for row in last]

    return rows_of_last


def test_a_drawing_gets_a_dark_outline(read):
    assert read("[dot] free", "R") == [".#.", "#R#", ".#."]


def test_a_mirrored_drawing_is_its_left_half_twice(read):
    assert read("; a comment", "[bar] free bare mirror", "Ry") == ["RyyR"]


def test_shading_darkens_the_right_side_but_never_a_flame(read):
    assert read("[bar] free bare shaded", "RRRRR", "AAAAA") == ["RRRrr", "AAAAA"]


def test_a_drawing_is_centred_on_its_tile_unless_it_stands(read):
    assert read("[dot] bare", "RR", "RR")[7:9] == [".......RR......."] * 2
    assert read("[dot] bare stands", "RR")[15] == ".......RR......."


def test_a_drawing_can_lie_on_an_earlier_one(read):
    assert read("[floor] free bare", "999", "[coin] free bare on floor", ".Y.") == ["9Y9"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["RR"], r"art.txt:1: a drawing starts with its \[name\]"),
        (["[a]", "RR", "R"], "art.txt:3: this row is 1 wide, not 2"),
        (["[a]", "R?"], r"art.txt:2: '\?' is no colour"),
        (["[a] shiny", "R"], "art.txt:1: 'shiny' is not one of"),
        (["[a]"], "art.txt:1: 'a' has no rows"),
        (["[a]", "R" * 17], "art.txt:1: 'a' is larger than a tile"),
        (["[a]", "R", "[a]", "y"], "art.txt:3: there is already a drawing 'a'"),
        (["[a] on b", "R"], "art.txt:1: no earlier drawing 'b'"),
    ],
)
def test_a_mistake_is_reported_with_its_line(read, lines, message):
    with pytest.raises(GameError, match=message):
        read(*lines)
