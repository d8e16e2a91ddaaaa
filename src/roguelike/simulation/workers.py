"""Shares a series of games among processes.

The standard pools will not do: `multiprocessing.Pool` waits for ever if a worker is killed, and
`ProcessPoolExecutor` cannot stop its workers at Ctrl+C.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from roguelike.errors import GameError
from roguelike.simulation.bot_file import BotFile
from roguelike.simulation.own_bot import BotError, OwnBot
from roguelike.simulation.series import GameResult, Series, Tell
from roguelike.text.prose import counted

MOST_JOBS = 60
_MOST_WORKERS = 31 if os.name == "nt" else MOST_JOBS
"""Before Python 3.13, Windows waits for at most 63 handles, and each worker has two."""
_GAMES_PER_JOB = 50
"""Fewer are played before another process has started."""
_BATCH = 5
_LOOKS_A_SECOND = 4
_STDOUT, _STDERR = 1, 2


def jobs_that_pay(games: int) -> int:
    """As many as there are cores to run on, and games to keep busy."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min(cores, games // _GAMES_PER_JOB))


def results_of(
    series: Series, games: int, jobs: int = 1, timeout: int | None = None, tell: Tell | None = None
) -> Generator[GameResult, None, None]:
    """The first `games` games of the series, in any order. Closing it stops its processes.

    A user's bot always plays in a worker, which can be stopped if a choice takes `timeout` seconds.
    """
    own = series.bot if isinstance(series.bot, BotFile) else None
    if (jobs == 1 or games <= _BATCH) and not own:
        yield from (series.play(number, tell) for number in range(games))
        return
    # One by one, so that a bot which wanders is heard of after its first game.
    size = 1 if own else _BATCH
    batches = (range(at, min(at + size, games)) for at in range(0, games, size))
    failures: list[BotError] = []
    with ExitStack() as cleanup:
        workers = min(jobs, _MOST_WORKERS, -(-games // size))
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
    with theirs, _ctrl_c_ignored():
        worker.start()
        cleanup.callback(ours.close)
        cleanup.callback(worker.join)
        cleanup.callback(worker.kill)
    return ours, worker.sentinel


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process started meanwhile is born ignoring it, so that it is quiet while it loads too."""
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
    """Reports a bot that hangs. It counts its looks, as a clock runs on while a laptop sleeps."""
    seen, looks = None, 0
    while seen is None or looks < timeout * _LOOKS_A_SECOND:
        time.sleep(1 / _LOOKS_A_SECOND)
        running = OwnBot.running
        seen, looks = running, looks + 1 if running is seen else 0
    frame = sys._current_frames()[threading.main_thread().ident or 0]
    cause = f"still running after {counted(timeout, 'second')}. If it needs more, use --timeout."
    try:
        pipe.send(seen[0].stopped_at(frame, cause))
    except OSError:
        # The main process is gone, so nothing else would end this one.
        os._exit(1)
