"""Errors and warnings about a map file: collecting them, and printing them with their lines."""

import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.text.prose import printable

Severity = Literal["error", "warning"]

MOST_PROBLEMS = 500
_EXCERPT = 96
_LONGEST_NAME = 1000


class FilePlace(NamedTuple):
    """A line and a column in a file, both counted from 1, with the text of that line."""

    line: int = 1
    column: int = 1
    source: str = ""


FILE_START = FilePlace()


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a map. All of its text is safe to print."""

    severity: Severity
    line: int
    column: int
    message: str
    suggestion: str
    source: str = ""
    """The line's text, cut down to the part around the column if it is long."""
    caret: int = 0
    """How many terminal cells of `source` come before the column."""
    cell: Cell | None = None
    """The room concerned, if there is one."""

    def describe(self, file: str) -> str:
        """The problem as compilers report theirs: place and cause, the line, and what to do."""
        name = printable(file if len(file) <= _LONGEST_NAME else f"{file[:40]}...")
        lines = [f"{name}:{self.line}:{self.column}: {self.severity}: {self.message}"]
        if self.source:
            lines += [f"    {self.source}", f"    {' ' * self.caret}^"]
        return "\n".join([*lines, f"    {self.suggestion}"])


@dataclass(frozen=True, slots=True)
class Report:
    """The checker's answer for one file."""

    file: str
    problems: tuple[Problem, ...]
    sketch: Layout | None = None
    """As much of the map as could be read, even with errors. It is only for previews."""

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    @property
    def layout(self) -> Layout | None:
        """The map, if it can be played."""
        return self.sketch if self.ok else None

    def playable(self) -> Layout:
        """Returns the map. Raises a `MapError` with all its problems if it has errors."""
        if self.layout is None:
            raise MapError(self)
        return self.layout

    def describe(self) -> str:
        return "\n".join(problem.describe(self.file) for problem in self.problems)


class MapError(GameError):
    """A map that cannot be played. Its text lists every problem."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        return self.report.describe()


class UnreadableError(Exception):
    """An error that stops the reading. The loader reports it as the last problem."""

    def __init__(self, message: str, suggestion: str, place: FilePlace = FILE_START) -> None:
        super().__init__(message)
        self.problem = _problem("error", place, message, suggestion, None)


@dataclass(slots=True)
class ProblemLog:
    """The problems found so far in one file."""

    problems: list[Problem] = field(default_factory=list)
    _misreadings: list[Problem] = field(default_factory=list)
    _before_misreadings: int = 0
    _counts: Counter[Severity] = field(default_factory=Counter)

    def error(
        self, place: FilePlace, message: str, suggestion: str, cell: Cell | None = None
    ) -> None:
        self.add(_problem("error", place, message, suggestion, cell))

    def warn(
        self, place: FilePlace, message: str, suggestion: str, cell: Cell | None = None
    ) -> None:
        self.add(_problem("warning", place, message, suggestion, cell))

    def leave_out(self, place: FilePlace, message: str, suggestion: str) -> None:
        """Warns of a fault in something that the map can be played without."""
        self.warn(place, f"{message}, so it is left out", suggestion)

    def extend(self, other: "ProblemLog") -> None:
        for problem in other.problems:
            self.add(problem)

    def warn_of_misreading(self, place: FilePlace, message: str, suggestion: str) -> None:
        """Warns of something that was probably not read as its author meant it.

        If errors follow, they are assumed to be its consequences: `final_problems` drops them, and
        reports this warning as the error.
        """
        if not self._misreadings:
            self._before_misreadings = len(self.problems)
        if len(self._misreadings) < MOST_PROBLEMS:
            self._misreadings.append(_problem("error", place, message, suggestion, None))
        self.warn(place, message, suggestion)

    def final_problems(self, last: Problem | None = None) -> list[Problem]:
        """The problems in file order, followed by `last`, which stopped the reading."""
        problems, later = self.problems, self.problems[self._before_misreadings :]
        if self._misreadings and (last or any(each.severity == "error" for each in later)):
            problems, last = problems[: self._before_misreadings] + self._misreadings, None
        in_order = sorted(problems, key=lambda problem: (problem.line, problem.column))
        return [*in_order, last] if last else in_order

    def add(self, problem: Problem) -> None:
        """Adds a problem. Raises `UnreadableError` after `MOST_PROBLEMS` errors."""
        self._counts[problem.severity] += 1
        count = self._counts[problem.severity]
        if count > MOST_PROBLEMS and problem.severity == "error":
            raise UnreadableError(
                f"checking stopped after {MOST_PROBLEMS} errors",
                "Make sure that this file is a map. If it is, mend these and check again.",
                FilePlace(problem.line, problem.column),
            )
        if count == MOST_PROBLEMS and problem.severity == "warning":
            problem = replace(problem, message=f"{problem.message}; no more warnings are listed")
        if count <= MOST_PROBLEMS:
            self.problems.append(problem)

    @property
    def error_count(self) -> int:
        return self._counts["error"]


def _problem(
    severity: Severity, place: FilePlace, message: str, suggestion: str, cell: Cell | None
) -> Problem:
    """Builds a problem, with an excerpt of its line that is safe to print."""
    at = place.column - 1
    left = max(0, min(at - _EXCERPT // 2, len(place.source) - _EXCERPT))
    head = "..." if left else ""
    tail = "..." if len(place.source) > left + _EXCERPT else ""
    before = printable((head + place.source[left:at]).expandtabs())
    shown = printable((head + place.source[left : left + _EXCERPT] + tail).expandtabs()).rstrip()
    message, suggestion = printable(message), printable(suggestion)
    return Problem(
        severity, place.line, place.column, message, suggestion, shown, _width(before), cell
    )


def _width(text: str) -> int:
    """How many terminal cells the text takes up."""
    visible = (each for each in text if unicodedata.category(each) not in {"Mn", "Cf"})
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in visible)
