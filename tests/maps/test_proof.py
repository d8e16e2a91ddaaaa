import re
from collections import Counter
from random import Random

import pytest

from roguelike.grid.layout import Kind
from roguelike.maps import proof
from roguelike.modes.maps import check_text
from tests.maps.brute_force import LEGEND, SCALE, Keep, random_keep, random_lattice
from tests.maps.reports import checked, loaded, only_problem


def agrees_with_brute_force(text, legend=""):
    """Holds every claim of the checker to the truth, and returns the kind of answer."""
    keep, report = Keep(text), check_text(text + legend)
    truth = keep.truth()
    assert report.ok == truth.winnable, text
    if not truth.winnable:
        return "unwinnable"
    messages = [problem.message for problem in report.problems]
    assert not any("not proved" in message for message in messages), text
    losing = [message for message in messages if "unwinnable" in message]
    assert bool(losing) == truth.losable, text
    for message in losing:
        order = [(int(x) - 1, int(y) - 1) for y, x in re.findall(r"(\d+):(\d+)", message)]
        assert keep.loses(order), text
    if any("is needed here" in message for message in messages):
        return "a room is shut for good"
    islands = [problem for problem in report.problems if "nobody can enter" in problem.message]
    assert not {(each.column - 1, each.line - 1) for each in islands} & truth.entered, text
    others = sum(int(count) for each in islands for count in re.findall(r"\d+", each.message))
    assert len(islands) + others == len(keep.rooms - truth.entered), text
    return "losable" if losing else "safe"


@pytest.mark.parametrize(
    ("width", "height", "locks", "keys", "count"),
    [(4, 3, 4, 3, 500), (4, 4, 6, 5, 500), (5, 4, 9, 7, 200)],
)
def test_the_checker_agrees_with_brute_force_on_random_keeps(width, height, locks, keys, count):
    random = Random(width * height)
    answers = Counter(
        agrees_with_brute_force(
            random_keep(
                random,
                width,
                height,
                locks=random.randint(locks - 2, locks),
                keys=random.randint(keys - 2, keys),
                doors=random.uniform(0.65, 0.9),
            )
        )
        for _ in range(count * SCALE)
    )
    assert min(answers[kind] for kind in ("safe", "losable", "unwinnable")) > count // 20, answers


def test_the_checker_agrees_with_brute_force_where_rooms_need_items():
    random = Random(26)
    answers = Counter()
    for _ in range(250 * SCALE):
        more = "ζηθ" + "".join(random.choices("αβγδε", k=random.randint(2, 4)))
        text = random_keep(random, 5, 4, random.randint(3, 6), random.randint(1, 3), 0.8, more)
        answers[agrees_with_brute_force(text, LEGEND)] += 1
    assert min(answers[kind] for kind in ("safe", "losable", "unwinnable")) > 12, answers


def test_the_checker_agrees_with_brute_force_where_every_lock_is_on_a_loop():
    random = Random(1)
    sizes = ([(3, 2)] * 150 + [(3, 3)] * 5) * SCALE
    answers = Counter(
        agrees_with_brute_force(random_lattice(random, *size, richness=random.uniform(0.3, 0.6)))
        for size in sizes
    )
    assert min(answers[kind] for kind in ("safe", "losable", "unwinnable")) > 10, answers


def test_lattices_of_forty_locks_get_an_answer():
    random = Random(40)
    for _ in range(10):
        text = random_lattice(random, 5, 5, richness=0.6)
        assert text.count("L") == 40
        assert "not proved" not in check_text(text).describe()


def test_the_warning_gives_the_losing_order():
    problem = only_problem(checked("L-L-@-K-K-L-!-B"))
    assert problem.severity == "warning"
    assert "locks at 1:3, then at 1:1 leaves the game unwinnable" in problem.message


def test_the_losing_order_leaves_out_locks_that_pay_for_themselves():
    problem = only_problem(checked("K-L-@-K-L-!-B\n    |\n    L"))
    assert "1:3" not in problem.message
    assert "3:5" in problem.message


def test_keys_that_reach_the_boss_or_its_key_but_not_both_are_an_error():
    problem = only_problem(checked("B-L-@-K-L-!"))
    assert problem.severity == "error"
    assert "do not last for both" in problem.message


def test_a_room_past_the_boss_is_one_that_nobody_can_enter():
    problem = only_problem(checked("@-!-B-.-M"))
    assert (problem.severity, problem.column) == ("warning", 7)
    assert "nobody can enter this room or 1 other" in problem.message


def test_forty_side_locks_with_one_key_too_few_are_found_out():
    comb = "@-" + "K-" * 40 + "L-!-B\n  " + "| " * 40 + "\n  " + "L " * 40
    assert len(re.findall(r"\d+:\d+", only_problem(check_text(comb)).message)) == 40
    assert check_text(comb.replace("K-L-!", "K-K-L-!")).problems == ()


def test_a_chain_of_thousands_of_locks_is_proved():
    lines = ["@" + "-." * 99]
    for _ in range(50):
        lines += [" " * 198 + "|", "-".join("LLKK" * 25), "|", "-".join("KKLL" * 25)]
    layout = loaded("\n".join([*lines, " " * 198 + "|", " " * 196 + "B-!"]))
    assert layout.room_counts()[Kind.LOCKED] == 5000


LOOPS = """
    K-K-@-L-K-K
        |     |
        L     L
        |     |
      K-K-L-K-K-L-!-B
"""


def test_a_proof_that_runs_out_of_budget_says_so_and_claims_nothing(monkeypatch):
    loaded(LOOPS)
    monkeypatch.setattr(proof, "STEPS", 0)
    report = checked(LOOPS)
    assert report.ok
    assert "not proved" in only_problem(report).message
