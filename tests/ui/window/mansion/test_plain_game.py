"""What the plain game, with its default rules, asks of the screen."""

import pytest

from roguelike.modes.base.request import Request

HOUSE = """mode: mansion

.-.-.-.
| | | |
.-@-.-.
| | | |
.-.-.-.
| | | |
.-.-.-.
"""
NEIGHBOURS = {"north": (1, 0), "south": (1, 2), "east": (2, 1), "west": (0, 1)}


def top_right(sitting):
    """The words in the last third of the screen's top fifth."""
    frame = sitting.frame
    corner = (e for e in frame.written if e.box.x > frame.box.w * 0.7 and e.box.y < frame.box.h / 5)
    return " ".join(each.text for each in corner)


def test_a_spinner_and_confirm_seat_the_players_and_each_presses_a_characters_name(sit):
    sitting = sit().open(Request.of("mansion"))
    sitting.click("Fewer", "Confirm", "cleo", "felix", "basil", "Begin")
    table = sitting.session.view().table
    assert table.rules == "balanced"
    assert [seat.figure.name for seat in table.seats] == ["Cleo", "Felix", "Basil"]


def test_the_top_right_shows_the_name_and_stats_of_whoever_is_to_move(sit):
    sitting = sit().open(Request.of("mansion", players=("cleo", "basil"), seed=1))
    assert "Cleo Player 1 5 Speed 9 Stamina 4 Strength 5 Sanity" in top_right(sitting)
    sitting.click("roll", "end turn")
    assert "Basil Player 2 4 Speed 10 Stamina 4 Strength 7 Sanity" in top_right(sitting)


@pytest.mark.parametrize("way", NEIGHBOURS)
def test_each_direction_has_a_button_that_moves_that_way(sit, drawn, way):
    request = Request.of("mansion", players=2, seed=1, map=drawn(HOUSE))
    sitting = sit().open(request)
    sitting.click("Play it", "roll", f"go {way}")
    # The room's event may move the player on, so what counts is which neighbour was entered.
    sight = sitting.session.view().map.sight
    assert [each for each in NEIGHBOURS.values() if sight(each) == 2] == [NEIGHBOURS[way]]
