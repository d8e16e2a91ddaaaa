"""The commands for map authors: `check`, `preview`, `generate` and `picture`."""

import argparse
import json
import secrets
import shutil
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from roguelike.storage.output import refuse_saves, write_new
from roguelike.text.prose import counted, plural, printable

if TYPE_CHECKING:
    from roguelike.grid.layout import Layout
    from roguelike.maps.problems import Report


def add_check_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a text map, spreadsheet or Tiled map"
    )
    parser.add_argument("--json", action="store_true", help="print a list, one object a file")


def run_check(arguments: argparse.Namespace) -> int:
    from roguelike.modes.maps import check_map

    ok, records = True, []
    for file in arguments.files:
        report = check_map(file)
        ok &= report.ok
        if arguments.json:
            records.append(_report_as_json(report))
        else:
            print(_report_in_words(report))
    if arguments.json:
        print(json.dumps(records, indent=2))
    return 0 if ok else 1


def _report_in_words(report: "Report") -> str:
    """Every problem, then the verdict, with the kinds of room if the map can be played."""
    errors = sum(problem.severity == "error" for problem in report.problems)
    warnings = len(report.problems) - errors
    if layout := report.layout:
        verdict = f"playable, with {counted(warnings, 'warning')}" if warnings else "fine"
        rooms = counted(layout.room_count, "room")
        doors, floors = counted(layout.door_count, "door"), layout.floor_count
        size = f"{floors} floors" if floors > 1 else f"{layout.width} x {layout.height}"
        summary = f"{verdict} ({layout.mode}, {size}, {rooms}, {doors})\n    {_kinds(layout)}"
    else:
        summary = counted(errors, "error")
        if warnings:
            summary += f", {counted(warnings, 'warning')}"
    return f"{report.describe()}\n{printable(report.file)}: {summary}".lstrip("\n")


def _kinds(layout: "Layout") -> str:
    """Counts the rooms of each kind, so that the author notices a misread symbol."""
    counts = Counter({kind.word: count for kind, count in layout.room_counts().items()})
    if layout.start:
        counts = Counter(start=1) + counts - Counter(empty=1)
    return ", ".join(
        f"{count} {word if count == 1 or word in ('empty', 'locked') else plural(word)}"
        for word, count in counts.items()
    )


def _report_as_json(report: "Report") -> dict[str, object]:
    layout = report.sketch
    counts = layout.room_counts() if layout else {}
    return {
        "file": report.file,
        "ok": report.ok,
        "mode": layout.mode if layout else None,
        "title": layout.title if layout else "",
        "width": layout.width if layout else 0,
        "height": layout.floor_height if layout else 0,
        "floors": layout.floor_count if layout else 0,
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


def add_preview_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a text map, spreadsheet or Tiled map")
    parser.add_argument("--png", type=Path, metavar="OUT", help="write a picture instead")


def run_preview(arguments: argparse.Namespace) -> int:
    from roguelike.modes.maps import check_map

    report = check_map(arguments.file)
    if arguments.png is None:
        from roguelike.ui.text.preview import preview_lines
        from roguelike.ui.text.terminal import Terminal

        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        for line in preview_lines(report, columns, colour=Terminal.standard().drawn):
            print(line)
    elif report.sketch:
        from roguelike.ui.window.preview.page import preview_png

        refuse_saves(arguments.png)
        preview_png(report, arguments.png)
        print(f"Wrote {printable(str(arguments.png))}.")
    print(_report_in_words(report))
    return 0 if report.ok else 1


def add_generate_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rooms", type=int, metavar="N", help="12 to 5000 (default: 30)")
    parser.add_argument("--seed", metavar="N", help="the same seed writes the same map")
    parser.add_argument("--output", type=Path, metavar="FILE", help="where to write, if not here")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run_generate(arguments: argparse.Namespace) -> int:
    from roguelike.maps.rules import DEFAULT_ROOMS
    from roguelike.modes.base.options import parse_seed
    from roguelike.modes.maps import map_games

    rooms = DEFAULT_ROOMS if arguments.rooms is None else arguments.rooms
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else parse_seed(arguments.seed)
    text = next(game for game in map_games().values() if game.random_map).generate(rooms, seed)
    if arguments.output is None:
        sys.stdout.write(text)
    else:
        write_new(text.encode(), arguments.output, arguments.force)
        print(f"Wrote {printable(str(arguments.output))}: {rooms} rooms, seed {seed}.")
    return 0


def add_picture_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a PNG with a clear ground")


def run_picture(arguments: argparse.Namespace) -> int:
    from roguelike.cli.picture import print_entry

    print_entry(arguments.file)
    return 0
