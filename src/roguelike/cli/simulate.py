"""The `simulate` command: a bot plays many games, and the results are reported."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from roguelike.cli.options import add_game_options, game_options
from roguelike.errors import GameError, OptionError
from roguelike.modes.registry import bots_of, guide_of, map_rules_of
from roguelike.storage.output import refuse_saves
from roguelike.text.prose import printable, quoted

if TYPE_CHECKING:
    from roguelike.maps.problems import Report
    from roguelike.simulation.user_bot import BotFile

T = TypeVar("T")
_MOST_GAMES = 1_000_000_000
_LONGEST_TIMEOUT = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--bot", help="careful (the default), reckless, random and so on, or your own FILE.py")
    add("--riddles", metavar="PERCENT", help="how many riddles the bot gets right (it guesses: 25)")
    add("--timeout", default="10", metavar="SECONDS", help="for each choice of your own bot (10)")
    add("--games", default="400", metavar="N", help="in all (400), shared among the heroes")
    add(
        "--jobs",
        default="auto",
        metavar="N",
        help="how many processes share the work; auto (the default) uses one process per core, "
        "when there are enough games",
    )
    add("--json", action="store_true", help="print one JSON object, for programs")
    add("--png", type=Path, metavar="OUT", help="draw the map, with the deaths in each room")
    add_game_options(parser)
    parser.epilog = "Games take the seeds from --seed (0) upward, so results can be repeated."


def run(arguments: Namespace) -> int:
    from roguelike.cli.simulate_report import figures, in_tables
    from roguelike.simulation.scores import Scores
    from roguelike.simulation.series import Series
    from roguelike.simulation.workers import MOST_JOBS, results_of

    games = _count("--games", arguments.games, _MOST_GAMES)
    is_auto = arguments.jobs.strip().lower() == "auto"
    jobs = None if is_auto else _count("--jobs", arguments.jobs, MOST_JOBS)
    timeout = _count("--timeout", arguments.timeout, _LONGEST_TIMEOUT)
    mode, options = arguments.mode, game_options(arguments)
    report = _checked_map(mode, options.get("map"))
    if report:
        options["map"] = report.playable()
    if arguments.png:
        _require_drawable(report, arguments.png)
    first_seed = options.pop("seed", 0)
    heroes = () if "hero" in options else tuple(hero.name for hero in guide_of(mode).heroes())
    bot, riddles = _bot(mode, arguments.bot), _riddles(mode, arguments.riddles)
    series = Series(mode, bot, first_seed, options, heroes, riddles)
    # Bad options should be refused once, here, and not by every worker.
    series.game(0)
    series.game(games - 1)

    scores, warned = Scores(), False
    with closing(results_of(series, games, jobs, timeout, _tell)) as played:
        for result in _with_progress(played, games):
            scores.add(result)
            if result.warning and not warned:
                _tell(result.warning)
                warned = True

    results = figures(series, scores, report)
    if arguments.json:
        print(json.dumps(results, indent=2))
    else:
        print(in_tables(results))
    if arguments.png and report:
        from roguelike.ui.window.preview.page import preview_png

        preview_png(report, arguments.png, scores.total.deaths)
        if not arguments.json:
            print(f"\nWrote {printable(str(arguments.png))}.")
    return 0


def _tell(line: str) -> None:
    print(line, file=sys.stderr)


def _bot(mode: str, given: str | None) -> "str | BotFile":
    from roguelike.modes.bots import make_bot
    from roguelike.simulation.user_bot import BotFile

    if given is None:
        return next(iter(bots_of(mode)), "random")
    if Path(given).suffix or len(Path(given).parts) > 1:
        return BotFile.read(given)
    try:
        make_bot(mode, given.lower())
    except OptionError as error:
        raise OptionError(f"{error} A bot of your own is a file, such as mine.py.") from None
    return given.lower()


def _riddles(mode: str, given: str | None) -> int | None:
    from roguelike.simulation.series import has_riddles

    if given is None:
        return None
    if not has_riddles(mode):
        raise OptionError(f"--riddles does not apply to {mode}, which asks none.")
    return _count("--riddles", given.removesuffix("%"), 100, least=0)


def _count(option: str, text: str, most: int, least: int = 1) -> int:
    try:
        if least <= int(text) <= most:
            return int(text)
    except ValueError:
        pass
    raise OptionError(f"{option} takes a whole number from {least} to {most}, not {quoted(text)}.")


def _checked_map(mode: str, path: Path | None) -> "Report | None":
    """The map that every game is played on, unless each seed makes its own."""
    from roguelike.modes.maps import check_map

    rules = map_rules_of(mode)
    path = path or (rules.default_map() if rules else None)
    return check_map(path, mode) if path else None


def _require_drawable(report: "Report | None", png: Path) -> None:
    """Finds out before the games, and not after them, that no picture can be made."""
    if report is None:
        raise OptionError("--png needs --map here, as each seed lays out a map of its own.")
    refuse_saves(png)
    if png.is_dir() or not png.parent.is_dir():
        cause = "it is a folder" if png.is_dir() else "its folder does not exist"
        raise GameError(f"{printable(str(png))} cannot be written: {cause}.")


def _with_progress(games: Iterable[T], total: int) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from games
        return
    from rich.console import Console
    from rich.progress import track

    yield from track(games, "Playing", total, console=Console(stderr=True), transient=True)
