"""Shares a series of games among processes.

The standard pools will not do: `multiprocessing.Pool` waits for ever if a worker is killed, and
`ProcessPoolExecutor` cannot stop its workers at Ctrl+C.
"""

import multiprocessing
import signal
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from roguelike.errors import GameError
from roguelike.simulation.series import GameResult, Series

MOST_JOBS = 60
"""Windows cannot wait for many more pipes at once."""
_BATCH = 5


def results_of(series: Series, games: int, jobs: int = 1) -> Generator[GameResult, None, None]:
    """The first `games` games of the series, in any order. Closing it stops its processes."""
    if jobs == 1 or games <= _BATCH:
        yield from map(series.play, range(games))
        return
    batches = (range(at, min(at + _BATCH, games)) for at in range(0, games, _BATCH))
    with ExitStack() as cleanup:
        busy = dict(_start_worker(cleanup) for _ in range(min(jobs, -(-games // _BATCH))))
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
                    if batch := next(batches, None):
                        pipe.send(batch)
                    else:
                        del busy[pipe]
                    yield from played
        except (EOFError, OSError):
            raise GameError("A worker process stopped early. Try fewer --jobs.") from None


def _start_worker(cleanup: ExitStack) -> tuple[Connection, int]:
    """The pipe to a new worker, and a handle that becomes ready when it dies."""
    # Windows can only spawn, so doing the same everywhere leaves one way to go wrong.
    context = multiprocessing.get_context("spawn")
    ours, theirs = cast(Sequence[Connection], context.Pipe())
    worker = context.Process(target=_work, args=(theirs,), daemon=True)
    with theirs, _ctrl_c_ignored():
        worker.start()
        cleanup.callback(ours.close)
        cleanup.callback(worker.join)
        cleanup.callback(worker.terminate)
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


def _work(pipe: Connection) -> None:
    """Plays each batch that it is sent, until the main process stops it or is gone."""
    # On Windows, a process does not inherit this.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        series: Series = pipe.recv()
        while True:
            pipe.send([series.play(number) for number in pipe.recv()])
