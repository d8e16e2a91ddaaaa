import pytest

from roguelike.text.prose import misspelled, quoted, some, the_room, times


@pytest.mark.parametrize(
    ("count", "noun", "words"),
    [
        (0, "monster", "no monsters"),
        (1, "orc", "an orc"),
        (1, "goblin", "a goblin"),
        (2, "dark elf", "2 dark elves"),
        (2, "flat loaf", "2 flat loaves"),
        (2, "thief", "2 thieves"),
        (2, "witch", "2 witches"),
        (2, "harpy", "2 harpies"),
        (2, "small key", "2 small keys"),
        (3, "ring of fire", "3 rings of fire"),
    ],
)
def test_a_number_of_things_reads_as_english(count, noun, words):
    assert some(count, noun) == words


def test_how_often_reads_as_english():
    assert [times(count) for count in (1, 2, 3)] == ["once", "twice", "3 times"]


@pytest.mark.parametrize(
    "name", ["Pantry", "Anteroom", "Theatre", "Stables", "Hall of the King's Men"]
)
def test_a_plain_room_name_gets_an_article(name):
    assert the_room(name) == f"the {name}"


@pytest.mark.parametrize(
    "name",
    [
        *("the Vault", "An Alcove", "Cell 9", "Fish Lane", "St. Agnes", "Mount Dread"),
        *("Cook's Room", "Miners' Rest", "Old Meg\u2019s Porch", "Rick's"),
    ],
)
def test_a_room_name_that_needs_no_article_gets_none(name):
    assert the_room(name) == name


def test_even_an_endless_number_can_be_quoted():
    assert len(quoted(10**5000)) < 50


KNOWN = ["start", "trap", "torch", "rope", "goblin", "mode", "title", "run", "boss", "boss key"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "gobiln": "goblin",
        "tarp": "trap",
        "rnu": "run",
        "robe": "rope",
        "bosskey": "boss key",
    }.items(),
)
def test_a_slip_of_the_fingers_is_near(typed, meant):
    assert misspelled(typed, KNOWN) == meant


@pytest.mark.parametrize("typed", ["orc", "stairs", "code", "tables", "troll", "moss", ""])
def test_a_different_word_is_not_taken_for_a_slip(typed):
    assert misspelled(typed, KNOWN) is None


def test_a_rooms_own_article_loses_its_capital_within_a_sentence():
    assert the_room("The Hall") == "the Hall"
