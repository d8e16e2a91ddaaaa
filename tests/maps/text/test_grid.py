import pytest

from roguelike import new_game, restore
from roguelike.game import layout_of
from roguelike.grid.layout import Detail, Kind
from roguelike.modes.maps import check_text
from tests.maps.reports import facts, loaded, only_problem

TWIN = "@-.-M-!\n  |   |\n  T   B"


def unmarked(width, height):
    return "\n\n".join([" ".join(["[X]"] * width)] * height)


@pytest.mark.parametrize(
    "text",
    [
        "[@] [.] [M] [!]\n[#] [T] [ ] [B]",
        "[@][.][M][!]\n\n   [T]   [B]  # the boss",
        "[ ] [ ] [ ] [ ] [ ]\n[ ] [@] [.] [m] [!]\n[ ] [ ] [t] [] [b]",
        "[start] [empty] [monster] [boss key]\n[#] [trap] [#] [boss]",
        "[start] [empty] [monster] [boss key]\n        [trap]            [boss]",
        "[@]\t[.]\t[M]\t[!]\n\t[T]\t\t[B]",
    ],
)
def test_boxes_side_by_side_are_joined(text):
    report = check_text(text)
    assert report.problems == (), report.describe()
    assert facts(report.layout) == facts(loaded(TWIN))


def test_boxes_take_a_title_a_story_a_legend_and_tables():
    layout = loaded("""
        [Draft] Pit
        intro: Down, [down].
        [@] [1] [!] [B]
        [1] = empty "Pantry": pie
            "It smells good."
        [[items]]
        name = "pie"
        about = "Warm."
        picture = "health drink"
        healing = { amount = 2 }
        used_up = {}
    """)
    assert (layout.title, layout.intro) == ("[Draft] Pit", "Down, [down].")
    assert layout.detail((1, 0)) == Detail("Pantry", ("pie",), "It smells good.")


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("[@] [Q] [!] [B]", (1, 6), 'unknown symbol "Q"'),
        ("[@] [M [!] [B]", (1, 5), "not a whole box"),
        ("start] [monster]\n[!] [B]", (1, 1), "not a whole box"),
        ("[@] [!] [B] the dragon", (1, 13), "beside the boxes"),
        ("[@]-[!]-[B]", (1, 4), "have doors between them"),
        ("[@] [.] [!]\n      [B]", (2, 7), "do not line up"),
        ("[@] [.] [!]\n\t[B]", (2, 1), "one map if a tab"),
        (unmarked(2, 2), (1, 2), "only corners"),
        ("[X] [X] [X] [#] [X]", (1, 18), "cut off"),
        ("mode: keep\n" + unmarked(4, 4), (1, 7), "no map of Dungeon Keep"),
        (unmarked(257, 1), (1, 2), "257 x 1"),
    ],
)
def test_a_fault_in_boxes_is_one_error_at_its_place(text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line, problem.column) == ("error", *place)
    assert cause in problem.message


@pytest.mark.parametrize("seed", range(5))
def test_a_grid_of_nothing_but_x_is_the_dungeon_that_the_seed_makes_at_that_size(seed):
    drawn = new_game("run", hero="knight", seed=seed, map=loaded(unmarked(4, 4)))
    usual = new_game("run", hero="knight", seed=seed, size="small")
    assert layout_of(drawn).kinds.tolist() == layout_of(usual).kinds.tolist()
    while not usual.outcome:
        step = usual.actions()[0].id
        assert [each.text for each in drawn.act(step)] == [each.text for each in usual.act(step)]


def test_the_seed_puts_the_exit_of_a_grid_of_x_anywhere_but_in_a_corner():
    layout, exits = loaded(unmarked(3, 2)), set()
    for seed in range(20):
        game = restore(new_game("run", hero="knight", seed=seed, map=layout).snapshot())
        exits.add(tuple(int(each[0]) for each in (layout_of(game).kinds == Kind.EXIT).nonzero()))
    assert exits == {(0, 1), (1, 1)}


def test_the_key_under_a_grid_of_x_is_ignored_with_a_warning():
    report = check_text(unmarked(4, 4) + "\n[X] = one room")
    assert (report.layout.mode, only_problem(report).line) == ("run", 8)
