"""Short ways for the map tests to ask the checker, and to compare its answers."""

from pathlib import Path
from textwrap import dedent

from roguelike.modes.maps import check_text

SAMPLES = Path(__file__).parents[1] / "samples"


def checked(text):
    return check_text(dedent(text).strip("\n"))


def loaded(text):
    """The layout of a map about which the checker has nothing to say."""
    report = checked(text)
    assert report.problems == (), report.describe()
    return report.layout


def only_problem(report):
    assert len(report.problems) == 1, report.describe()
    return report.problems[0]


def facts(layout):
    """All there is to a map, in a form that `==` compares."""
    return {
        "header": (layout.mode, layout.title, layout.author),
        "start": layout.start,
        "kinds": layout.kinds.tolist(),
        "doors": layout.doors.tolist(),
        "details": layout.details,
    }
