"""Check map files, and report every problem with its line."""

import argparse
import json
from collections import Counter
from typing import TYPE_CHECKING

from roguelike.text.prose import counted, plural, printable

if TYPE_CHECKING:
    from roguelike.grid.layout import Layout
    from roguelike.maps.problems import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a text map, spreadsheet or Tiled map"
    )
    parser.add_argument("--json", action="store_true", help="print a list, one object a file")


def run(arguments: argparse.Namespace) -> int:
    from roguelike.modes.maps import check_map

    ok, records = True, []
    for file in arguments.files:
        report = check_map(file)
        ok &= report.ok
        if arguments.json:
            records.append(_record(report))
        else:
            print(in_words(report))
    if arguments.json:
        print(json.dumps(records, indent=2))
    return 0 if ok else 1


def in_words(report: "Report") -> str:
    """Every problem, then the verdict, with the kinds of room if the map can be played."""
    errors = sum(problem.severity == "error" for problem in report.problems)
    warnings = len(report.problems) - errors
    if layout := report.layout:
        verdict = f"playable, with {counted(warnings, 'warning')}" if warnings else "fine"
        rooms = counted(layout.room_count, "room")
        size = f"{layout.width} x {layout.height}, {rooms}, {counted(layout.door_count, 'door')}"
        summary = f"{verdict} ({layout.mode}, {size})\n    {_kinds(layout)}"
    else:
        summary = counted(errors, "error") + f", {counted(warnings, 'warning')}" * bool(warnings)
    return f"{report.describe()}\n{printable(report.file)}: {summary}".lstrip("\n")


def _kinds(layout: "Layout") -> str:
    """So that a symbol that was meant as something else stands out."""
    counts = Counter({kind.word: count for kind, count in layout.room_counts().items()})
    start = Counter({"start": 1} if layout.start else {})
    counts["empty"] -= start.total()
    return ", ".join(
        f"{count} {word if count == 1 or word in ('empty', 'locked') else plural(word)}"
        for word, count in (start + counts).items()
    )


def _record(report: "Report") -> dict[str, object]:
    layout = report.sketch
    counts = layout.room_counts() if layout else {}
    return {
        "file": report.file,
        "ok": report.ok,
        "mode": layout.mode if layout else None,
        "title": layout.title if layout else "",
        "width": layout.width if layout else 0,
        "height": layout.height if layout else 0,
        "doors": layout.door_count if layout else 0,
        "rooms": {kind.word: count for kind, count in counts.items()},
        "problems": [
            {
                "severity": problem.severity,
                "line": problem.line,
                "column": problem.column,
                "message": problem.message,
                "suggestion": problem.suggestion,
            }
            for problem in report.problems
        ],
    }
