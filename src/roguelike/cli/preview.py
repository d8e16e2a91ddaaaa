"""Show a whole map, with a winning route and its problems."""

import argparse
import shutil
import sys
from pathlib import Path

from roguelike.cli.check import in_words
from roguelike.storage.output import refuse_saves
from roguelike.text.prose import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a text map, spreadsheet or Tiled map")
    parser.add_argument("--png", type=Path, metavar="OUT", help="write a picture instead")


def run(arguments: argparse.Namespace) -> int:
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
    print(in_words(report))
    return 0 if report.ok else 1
