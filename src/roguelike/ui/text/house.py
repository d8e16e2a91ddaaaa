"""A haunt's state in words: its counts, and the marks that bear on the next move."""

from collections.abc import Iterator

from roguelike.text.prose import sentence
from roguelike.ui.text.chart import bearing
from roguelike.view import Mark, Table, View


def progress_in_words(table: Table) -> str:
    return " ".join(f"{count.label}: {count.value} of {count.of}." for count in table.progress)


def marks_in_words(view: View, table: Table) -> Iterator[str]:
    """A line for each kind of goal, nearest first."""

    def distance(mark: Mark) -> int:
        return abs(mark.cell[0] - view.position[0]) + abs(mark.cell[1] - view.position[1])

    places: dict[str, list[str]] = {}
    for mark in sorted(table.marks, key=distance):
        if mark.goal and mark.cell != view.position:
            places.setdefault(mark.kind, []).append(bearing(view.position, mark.cell))
    return (f"{sentence(kind)}: {'; '.join(bearings)}." for kind, bearings in places.items())


def warnings_here(view: View, table: Table) -> Iterator[str]:
    for mark in table.marks:
        if mark.cell == view.position and (mark.goal or mark.tone):
            yield f"{sentence(mark.kind)}, here. {mark.about}"
