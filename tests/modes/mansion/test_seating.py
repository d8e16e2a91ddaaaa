import pytest

import roguelike
from roguelike.errors import OptionError


def seats(**options):
    return roguelike.new_game("mansion", **options).view().table.seats


def test_characters_sit_in_the_order_given_whatever_their_case():
    table = seats(players=["FELIX", " agatha", "Cleo"])
    assert [seat.figure.name for seat in table] == ["Felix", "Agatha", "Cleo"]


def test_given_a_number_the_seed_chooses_different_characters():
    casts = [[seat.figure.name for seat in seats(players=3, seed=seed)] for seed in range(20)]
    assert all(len(set(cast)) == 3 for cast in casts)
    assert len({name for cast in casts for name in cast}) == 6


@pytest.mark.parametrize(
    ("bots", "taken"), [(0, []), (2, [2, 3]), (4, [0, 1, 2, 3]), ([2, 0], [0, 2])]
)
def test_the_computer_takes_any_of_the_seats(bots, taken):
    assert [at for at, seat in enumerate(seats(players=4, bots=bots)) if seat.bot] == taken


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"players": 0}, "for 2 to 6 players, not 0"),
        ({"players": 1}, "not 1. To play alone"),
        ({"players": 7}, "for 2 to 6 players, not 7"),
        ({"players": -(10**5000)}, "for 2 to 6 players"),
        ({"players": []}, "not 0"),
        ({"players": ["cleo"]}, "not 1"),
        ({"players": "cleo"}, "a number or a list of characters"),
        ({"players": 2.5}, "a number or a list of characters"),
        ({"players": True}, "a number or a list of characters"),
        ({"players": ["cleo", "basel"]}, 'no character called "basel". Did you mean "basil"?'),
        ({"players": ["cleo", None]}, 'no character called "None"'),
        ({"players": ["cleo", "\x1b[2J"]}, r'no character called "\x1b[2J"'),
        ({"players": ["cleo", "basil", "CLEO"]}, "Cleo is chosen twice"),
        ({"players": 3, "bots": 4}, "With 3 players there can be 0 to 3 bots, not 4"),
        ({"players": 3, "bots": -1}, "0 to 3 bots, not -1"),
        ({"players": 3, "bots": [3]}, 'no seat "3"'),
        ({"players": 3, "bots": ["cleo"]}, 'no seat "cleo"'),
        ({"players": 3, "bots": "2"}, "a number or a list of seats"),
        ({"hero": "knight"}, 'no option "hero"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(options, told):
    with pytest.raises(OptionError) as error:
        seats(**options)
    assert told in str(error.value)


def test_names_replace_the_characters_own_in_the_view_and_the_messages():
    game = roguelike.new_game(
        "mansion", players=["cleo", "basil", "felix"], names=[" A\u030asa ", ""]
    )
    assert [seat.figure.name for seat in game.view().table.seats] == ["Åsa", "Basil", "Felix"]
    assert game.act("roll")[0].text.startswith("Åsa rolls")


@pytest.mark.parametrize(
    ("names", "told"),
    [
        ("Ann", "must be a list of strings"),
        (["Ann", 2], "must be a list of strings"),
        (["a", "b", "c"], "3 names, and only 2 players"),
        (["ANN", "ann"], "Players 1 and 2 would both be called"),
        (["basil"], "Players 1 and 2 would both be called"),
        (["\u200b"], "looks empty"),
        (["a\x1b[2J"], "control character"),
    ],
)
def test_bad_names_are_refused_with_the_cause(names, told):
    with pytest.raises(roguelike.GameError, match=told):
        roguelike.new_game("mansion", players=["cleo", "basil"], names=names)
