"""Hebrew and Arabic read as they should. The expected forms are named as in Unicode's charts."""

import unicodedata

import pytest

from roguelike.ui.window.toolkit.tilesets.fonts import columns_of, font
from roguelike.ui.window.toolkit.tilesets.right_to_left import in_drawing_order, joined

ALEF, BET, GIMEL, DALET = "\u05d0\u05d1\u05d2\u05d3"


def forms_of(text):
    return [unicodedata.name(each).removeprefix("ARABIC ") for each in joined(text)]


def drawn(text):
    return "".join(in_drawing_order(list(text)))


def test_a_name_is_reversed_and_the_english_and_the_score_around_it_stay():
    assert drawn(f"Sir {ALEF}{BET} {GIMEL}: 12 wins") == f"Sir {GIMEL} {BET}{ALEF}: 12 wins"


def test_two_names_with_english_between_them_keep_their_places():
    assert drawn(f"{ALEF}{BET} hits {GIMEL}{DALET}") == f"{BET}{ALEF} hits {DALET}{GIMEL}"


@pytest.mark.parametrize("number", ["12", "(12)", "1,000", "2.5", "10:30"])
def test_a_number_among_the_words_keeps_its_order(number):
    assert drawn(f"{ALEF} {number} {BET}") == f"{BET} {number} {ALEF}"


def test_a_closing_bracket_goes_with_its_opening_one():
    assert drawn(f"{ALEF} ({BET}{GIMEL})") == f"({GIMEL}{BET}) {ALEF}"
    assert drawn(f"({BET}{GIMEL})") == f"({GIMEL}{BET})"


def test_each_arabic_letter_takes_the_form_for_its_place_in_the_word():
    assert forms_of("محمد") == [
        "LETTER MEEM INITIAL FORM",
        "LETTER HAH MEDIAL FORM",
        "LETTER MEEM MEDIAL FORM",
        "LETTER DAL FINAL FORM",
    ]


def test_lam_and_alef_are_one_sign_and_nothing_joins_on_after_them():
    assert forms_of("سلام") == [
        "LETTER SEEN INITIAL FORM",
        "LIGATURE LAM WITH ALEF FINAL FORM",
        "LETTER MEEM ISOLATED FORM",
    ]


def test_a_vowel_mark_does_not_break_a_join_but_a_non_joiner_does():
    assert forms_of("\u0628\u064e\u0628")[0] == "LETTER BEH INITIAL FORM"
    assert forms_of("\u0628\u200c\u0628")[0] == "LETTER BEH ISOLATED FORM"


def test_the_font_draws_the_first_letter_of_a_name_on_the_right():
    cells = font(16).cells
    assert cells(ALEF + BET) == cells(BET) + cells(ALEF)


@pytest.mark.parametrize("name", ["سلام", "محمد", "שרה"])
def test_a_name_is_measured_as_it_is_drawn(name):
    assert columns_of(name) == len(font(16).cells(name))
