"""Shares a series of games among processes.

The standard pools will not do: `multiprocessing.Pool` waits for ever if a worker is killed, and
`ProcessPoolExecutor` cannot stop its workers at Ctrl+C.
"""

import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from types import ModuleType
from typing import cast

from roguelike.errors import GameError
from roguelike.simulation.series import GameResult, Series, Tell
from roguelike.simulation.user_bot import BotError, BotFile, UserBot
from roguelike.text.prose import counted

MOST_JOBS = 60
_MOST_WORKERS = 31 if os.name == "nt" else MOST_JOBS
"""Before Python 3.13, Windows waits for at most 63 handles, and each worker has two."""

_GAMES_PER_JOB = 50
"""`--jobs auto` starts at most one process for this many games."""
_TRIAL_SECONDS, _WORTH_SHARING = 0.5, 3.0
"""It first plays alone for a trial, and shares the rest only if that would take so many seconds.

Both are processor time. A worker needs about a second to start, which a short series would not
win back.
"""
_BATCH = 5
_POLLS_A_SECOND = 4
_STDOUT, _STDERR = 1, 2
_SAFE_PATH = "PYTHONSAFEPATH"
"""With this variable set, a starting Python leaves the current folder off its import path."""


def most_useful_jobs(games: int) -> int:
    """One for each core, as far as there are games to keep them busy."""
    if multiprocessing.current_process().daemon:
        return 1  # A worker of someone else's pool may not start processes.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min(cores, games // _GAMES_PER_JOB))


def results_of(
    series: Series,
    games: int,
    jobs: int | None = 1,
    timeout: int | None = None,
    tell: Tell | None = None,
) -> Generator[GameResult, None, None]:
    """The first `games` games of the series, in any order. Closing it stops its processes.

    With `None` for `jobs`, it uses one process per core if the series is long enough.
    A user's bot always plays in a worker, which can be stopped if a choice takes `timeout` seconds.
    """
    workers = jobs or most_useful_jobs(games)
    if isinstance(series.bot, BotFile):
        yield from _in_workers(series, range(games), workers, timeout, tell)
        return
    can_share, start = workers > 1 and games > _BATCH, time.process_time()
    for number in range(games):
        left = range(number, games)
        if can_share and (
            jobs or _is_worth_sharing(time.process_time() - start, number, len(left))
        ):
            yield from _in_workers(series, left, workers, timeout, tell)
            return
        yield series.play(number, tell)


def _is_worth_sharing(seconds: float, played: int, left: int) -> bool:
    """Whether the games that are left would take long, at the pace of those played so far."""
    return seconds > _TRIAL_SECONDS and seconds * left > _WORTH_SHARING * played


def _in_workers(
    series: Series, numbers: range, jobs: int, timeout: int | None, tell: Tell | None
) -> Iterator[GameResult]:
    """Hands out the games in batches, and sends a worker the next as it returns the last."""
    own = series.bot if isinstance(series.bot, BotFile) else None
    # A user's bot plays them one by one, so that one which wanders is reported after one game.
    size = 1 if own else _BATCH
    batches = (numbers[at : at + size] for at in range(0, len(numbers), size))
    failures: list[BotError] = []
    with ExitStack() as cleanup:
        workers = min(jobs, _MOST_WORKERS, math.ceil(len(numbers) / size))
        busy = dict(_start_worker(cleanup, timeout) for _ in range(workers))
        try:
            for pipe in busy:
                pipe.send(series)
                pipe.send(next(batches))
            while busy:
                # On Windows, the pipe of a worker that dies while it loads never closes.
                ready = wait([*busy, *busy.values()])
                if any(death in ready for death in busy.values()):
                    raise EOFError
                for pipe in [pipe for pipe in busy if pipe in ready]:
                    played = pipe.recv()
                    if isinstance(played, str):
                        if tell:
                            tell(played)
                        continue
                    if isinstance(played, BotError):
                        failures.append(played)
                        played = []
                    if not failures and (batch := next(batches, None)):
                        pipe.send(batch)
                    else:
                        del busy[pipe]
                    yield from played
        except (EOFError, OSError):
            advice = f"{own.name} may have ended or crashed it." if own else "Try fewer --jobs."
            raise GameError(f"A worker process stopped early. {advice}") from None
    if failures:
        # Every earlier game has been played by now, so this does not depend on the jobs.
        raise min(failures, key=lambda failure: failure.seed)


def _start_worker(cleanup: ExitStack, timeout: int | None) -> tuple[Connection, int]:
    """The pipe to a new worker, and a handle that becomes ready when it dies."""
    # Windows can only spawn, so doing the same everywhere leaves one way to go wrong.
    context = multiprocessing.get_context("spawn")
    ours, theirs = cast(Sequence[Connection], context.Pipe())
    worker = context.Process(target=_work, args=(theirs, timeout), daemon=True)
    with theirs, _ctrl_c_ignored(), _main_module_hidden(), _current_folder_hidden():
        worker.start()
        cleanup.callback(ours.close)
        cleanup.callback(worker.join)
        cleanup.callback(worker.kill)
    return ours, worker.sentinel


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """Keeps a new worker from importing the main script, as a spawned process otherwise does.

    A worker needs nothing from it, and a script with no `__main__` guard would run all over again.
    """
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _current_folder_hidden() -> Iterator[None]:
    """Keeps a new worker from loading a bot named, say, signal.py in place of Python's module."""
    with ExitStack() as undo:
        if not os.environ.get(_SAFE_PATH):
            os.environ[_SAFE_PATH] = "1"
            undo.callback(os.environ.pop, _SAFE_PATH, None)
        yield


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process that starts meanwhile ignores Ctrl+C from the outset, even while it loads."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            undo.callback(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN)
            )
        yield


def _work(pipe: Connection, timeout: int | None) -> None:
    """Plays each batch that it is sent, until the main process stops it or is gone."""
    # On Windows, a process does not inherit this.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A script that the bot starts must still find the modules beside it.
    os.environ.pop(_SAFE_PATH, None)
    with suppress(EOFError, OSError):
        series: Series = pipe.recv()
        if isinstance(series.bot, BotFile):
            # Not even a program that the bot starts may write among the results.
            with suppress(OSError):
                os.dup2(_STDERR, _STDOUT)
            if timeout:
                threading.Thread(target=_watch, args=(pipe, timeout), daemon=True).start()
        while True:
            try:
                pipe.send([series.play(number, pipe.send) for number in pipe.recv()])
            except BotError as error:
                pipe.send(error)


def _watch(pipe: Connection, timeout: int) -> None:
    """Reports a bot that hangs. It counts polls, since a clock runs on while a laptop sleeps."""
    seen, polls = None, 0
    while seen is None or polls < timeout * _POLLS_A_SECOND:
        time.sleep(1 / _POLLS_A_SECOND)
        running = UserBot.running
        seen, polls = running, polls + 1 if running is seen else 0
    frame = sys._current_frames()[threading.main_thread().ident or 0]
    cause = f"still running after {counted(timeout, 'second')}. If it needs more, use --timeout."
    try:
        pipe.send(seen[0].stopped_at(frame, cause))
    except OSError:
        # The main process is gone, so nothing else would end this one.
        os._exit(1)
