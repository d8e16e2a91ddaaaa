import pytest

from tests.maps.reports import checked, loaded, only_problem

KEEP, RUN = "@-1-!-B\n1 = ", "mode: run\n@-1-X\n1 = "


@pytest.mark.parametrize(
    ("line", "contents"),
    [
        *[
            (f"monster: {two}", ("goblin", "goblin"))
            for two in (
                "goblin x2",
                "2 Goblins",
                "2x goblin",
                "goblin × 2",
                "two goblins",
                "goblin, goblin",
            )
        ],
        ("monster: dark_elf; 2 dark elves", ("dark elf",) * 3),
        ("monster: a goblin and a rope.", ("goblin", "rope")),
        ("secret: Mjölnir, ELDER-WAND", ("mjolnir", "elder wand")),
        ("secret: mjo\u0308lnir", ("mjolnir",)),
        ("small_key room: small key, rope", ("small key", "rope")),
        ("empty: nothing", ()),
        ("empty:", None),
        ("monster", None),
    ],
)
def test_contents_are_read_as_people_write_them(line, contents):
    assert loaded(KEEP + line).detail((1, 0)).contents == contents


def test_a_run_room_holds_monsters_and_treasures():
    layout = loaded(RUN + "monster: giant spider, coins, gold jewellery")
    assert layout.detail((1, 0)).contents == ("giant spider", "coins", "gold jewelry")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (KEEP + "monster: boss key", "the boss key lies only in a boss key room"),
        (KEEP + "empty: small key", "only in a small key room"),
        (KEEP + "trap: mjolnir", "only in a secret room"),
        (KEEP + "empty: goblin", "only in a monster room"),
        (KEEP + "monster: dragon", "only in a boss room"),
        (KEEP + "small key: small key x2", "only once"),
        (KEEP + "monster: 4 goblins, 3 skeletons", "at most 6 monsters"),
        (KEEP + "empty: rope x99999999999999999999", "at most 9 items"),
        (KEEP + "empty: rope x0", "1 or more"),
        (KEEP + "monster: goblins", "does not say how many"),
        (KEEP + "monster: orc", 'Dungeon Keep has nothing called "orc"'),
        (KEEP + "empty: potion", "did you mean strength potion?"),
        ("@-!-1\n1 = boss: dragon, rope", "holds no items"),
        ("@-!-1\n1 = boss: dragon, goblin", "only in a monster room"),
        ("@-1-1-!-B\n1 = secret: mjolnir", "a second room holds Mjolnir"),
        (RUN + "monster: 2 orcs", "only once"),
        (RUN + "exit: coins", "hold nothing"),
        ("mode: mansion\n@-1" + "-." * 11 + "\n1 = empty: rope", 'has nothing called "rope"'),
    ],
)
def test_contents_that_the_rules_forbid_are_errors(text, cause):
    problem = only_problem(checked(text))
    assert problem.severity == "error"
    assert cause in problem.message
