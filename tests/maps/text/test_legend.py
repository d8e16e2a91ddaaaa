import pytest

from roguelike.grid.layout import Detail, Kind
from tests.maps.reports import checked, facts, loaded, only_problem


@pytest.mark.parametrize(
    "line",
    [
        'a = trap "Cook\'s Pit: #1": rope',
        "A=TRAP “Cook’s Pit: #1” : Rope",
        '  a = trap room"Cook\'s Pit: #1":rope,  # a comment',
    ],
)
def test_a_legend_line_gives_a_kind_a_name_and_contents(line):
    layout = loaded(f"@-A-!-B\n{line}")
    assert layout.kind((1, 0)) == Kind.TRAP
    assert layout.detail((1, 0)) == Detail("Cook's Pit: #1", ("rope",))


def test_any_letter_can_be_a_symbol_even_a_built_in_one():
    layout = loaded("Ж-m-B\nж = start\nM = boss key")
    assert (layout.start, layout.kind((1, 0))) == ((0, 0), Kind.BOSS_KEY)


@pytest.mark.parametrize(
    ("legend", "column", "cause"),
    [
        ("1 = monstr", 5, 'Did you mean "monster"?'),
        ("1 = monster goblin", 5, "a colon before the contents"),
        ("1 =", 4, "the kind is missing"),
        ('1 = empty "Pantry', 11, "no closing quote"),
        ('1 = empty "Pantry" rope', 20, "a colon is missing"),
        (f'1 = empty "{"x" * 31}"', 12, "the most is 30"),
        ('1 = empty "a\u202eb"', 12, "control character"),
        ("1 = trap\n1 = empty", 1, "twice"),
        ("1 = trap\n10 = trap", 1, "one visible character"),
        ("1 = trap\n2: trap", 2, "= after its symbol"),
        ("1 = trap\n@ = monster", 5, "cannot stand for another kind"),
    ],
)
def test_a_fault_in_the_legend_is_one_error_at_its_place(legend, column, cause):
    problem = only_problem(checked(f"@-1-!-B\n{legend}"))
    assert (problem.severity, problem.column) == ("error", column)
    assert cause in f"{problem.message} {problem.suggestion}"


@pytest.mark.parametrize(
    ("meaning", "advice"),
    [
        ("2 goblins, rope", "1 = monster: 2 goblins, rope"),
        ("mjölnir", "1 = secret: mjolnir"),
        ('empty: "Pantry"', "before the colon"),
        ('trap: spike trap "Wet, dark and slick."', "description on the next line"),
        ("trap\n    Weed makes the planks slick.", "description goes in quotes"),
        ("monster: goblin skeleton", "is a comma missing?"),
        ("secret: cloak", "did you mean cloak of mobility?"),
        ("empty: elder wand", "the Elder Wand lies only in a secret room"),
    ],
)
def test_a_line_with_its_parts_out_of_place_is_told_how_to_mend_it(meaning, advice):
    problem = only_problem(checked(f"@-1-!-B\n1 = {meaning}"))
    assert advice in f"{problem.message} {problem.suggestion}"


def test_a_built_in_letter_that_the_legend_takes_over_unnoticed_gets_a_warning():
    problem = only_problem(checked('@-t-T-!-B\nt = empty "Tavern"'))
    assert (problem.severity, problem.column) == ("warning", 5)
    assert "no trap room" in problem.message
    assert loaded('@-T-T-!-B\nt = empty "Tavern"').kind((2, 0)) == Kind.EMPTY
    assert loaded("@-m-M-!-B\nm = monster: goblin").kind((2, 0)) == Kind.MONSTER


def test_a_symbol_that_is_never_drawn_gets_a_warning():
    problem = only_problem(checked("@-a-!-B\nA = trap\nC = trap"))
    assert (problem.severity, problem.line) == ("warning", 3)
    assert problem.message == "the letter C is never drawn"


STYLES = [
    "§-@-!-B\n|\n§-§",
    "§\t-@-!-B\n|\n§\t-§",
    "######\n#§@!B#\n#§§###\n######",
    "[§] [@] [!] [B]\n[§] [§]",
    "§,@,!,B\n§,§",
    "§\n§\n@\n!\nB",
]


@pytest.mark.parametrize("symbol", "$*%&+/\\^_`~(){}§£→★♥…🐀")
def test_any_sign_is_as_good_a_symbol_as_a_digit(symbol):
    for style in STYLES:
        text = f'{style}\n§ = monster "the Den": goblin, rope'
        assert facts(loaded(text.replace("§", symbol))) == facts(loaded(text.replace("§", "1")))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("@-!-B\n| = trap", "as it is a door"),
        ("@-!-B\n, = trap", "a spreadsheet's cells"),
        ("@-!-B\n\u2764\ufe0f = trap", "one visible character"),
        ("@-$$-!-B\n$ = trap", "these rooms touch"),
        ("@-+-+-!-B-\n+ = trap", "this door leads to nothing"),
    ],
)
def test_a_mistake_with_a_sign_is_told_as_such(text, cause):
    assert cause in only_problem(checked(text)).message


@pytest.mark.parametrize(
    ("typed", "kind", "decor"),
    [
        ("monster library", Kind.MONSTER, "library"),
        ("Small_Key Shore", Kind.SMALL_KEY, "shore"),
        ("trap dining room", Kind.TRAP, "dining"),
        ("map maps", Kind.MAP, "maps"),
        ("street", Kind.EMPTY, "street"),
    ],
)
def test_a_decor_may_follow_the_kind(typed, kind, decor):
    layout = loaded(f'@-1-!-B\n1 = {typed} "the Stacks"')
    assert (layout.kind((1, 0)), layout.detail((1, 0))) == (kind, Detail("the Stacks", decor=decor))


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("monster libary", 'Did you mean "monster library"?'),
        ("boss key beach", 'Did you mean "boss key shore"?'),
        ("library monster", "1 = monster library"),
        ("monster swamp", "The decors are armoury, attic"),
    ],
)
def test_a_wrong_decor_gets_advice(typed, advice):
    assert advice in only_problem(checked(f"@-1-!-B\n1 = {typed}")).suggestion
