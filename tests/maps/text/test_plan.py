import pytest

from roguelike.modes.maps import check_text
from tests.maps.reports import facts, loaded, only_problem

PLAN = "#######\n#@.MK##\n##.#L!#\n##B####\n#######"
DRAWING = "@-.-M-K\n  |   |\n  .   L-!\n  |\n  B"


@pytest.mark.parametrize(
    "text",
    [
        PLAN,
        PLAN.lower(),
        PLAN.replace("#", "-"),
        PLAN.replace("#", "─"),
        PLAN.replace("\n", " \n\n  "),
        "\n".join(f"#{row}##" for row in ["#######", *PLAN.split("\n"), "#######"]),
        f"# A comment\n#another\n#########\n# My map #\n#########\n{PLAN}\n# The end",
        PLAN.replace("K##\n", "K##  # the key\n# Below lies the boss\n"),
        "-------\n-PxMk--\n--E-LK-\n--B----\n-------",
    ],
)
def test_a_plan_is_the_same_map_as_its_drawing(text):
    report = check_text(text)
    assert report.problems == (), report.describe()
    assert facts(report.layout) == facts(loaded(DRAWING))


def test_case_matters_in_a_plan_that_starts_at_p():
    layout = loaded("--------------\n-PxEmMTOSkLKB-\n--------------")
    assert [layout.kind((x, 0)).word for x in range(12)] == [
        *("empty", "empty", "empty", "map", "monster", "trap"),
        *("obstacle", "secret", "small key", "locked", "boss key", "boss"),
    ]


def test_a_plan_takes_a_header_and_a_legend():
    layout = loaded("mode: run\n#####\n#.PX#\n#####\np = monster: orc")
    assert layout.detail((1, 0)).contents == ("orc",)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (PLAN.replace("L!#", "L!."), (3, 7), "open beside"),
        (PLAN.replace("##.#L", ".#.#L"), (3, 1), "open beside"),
        (PLAN.removeprefix("#######\n"), (1, 1), "open above"),
        (PLAN.removesuffix("\n#######"), (4, 1), "open below"),
        (PLAN.replace("##B####", "#B####"), (4, 6), "6 characters wide"),
        (PLAN.replace("@.M", "@ M"), (2, 3), "a space"),
        (PLAN.replace("##.#L", "# .#L"), (3, 2), "a space"),
        (PLAN.replace("M", "P"), (2, 4), 'unknown symbol "P"'),
        ("------\n-PtKB-\n------", (2, 3), 'unknown symbol "t"'),
        ("#####\n#@!B.\n#####", (2, 5), "open beside"),
    ],
)
def test_a_fault_in_a_plan_is_one_error_at_its_place(text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line, problem.column) == ("error", *place)
    assert cause in problem.message


def test_a_plan_with_spaces_is_told_that_it_reads_as_comments():
    spaced = "\n".join(" ".join(row) for row in PLAN.split("\n"))
    assert "without spaces" in only_problem(check_text(spaced)).suggestion


def test_the_frame_does_not_count_toward_the_limit():
    def plan(width):
        return "\n".join(["#" * (width + 2), f"#{'@!'.ljust(width - 1, '.')}B#", "#" * (width + 2)])

    assert loaded(plan(256)).width == 256
    assert "257 x 1" in only_problem(check_text(plan(257))).message
