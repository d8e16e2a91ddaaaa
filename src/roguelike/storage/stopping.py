"""Turns a request to end the process into an exception, so that the saves are closed on the way."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_REQUESTS = [
    getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGBREAK") if hasattr(signal, name)
]
_ECHO = 2.0
"""For so many seconds a further request is the same one: a closing terminal often sends two."""


class Stopped(KeyboardInterrupt):
    """A signal has asked the program to end. Whatever is safe from Ctrl+C is safe from this."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


@contextmanager
def stoppable() -> Iterator[None]:
    """Raises `Stopped` in the block on such a signal. SDL leaves a signal with a handler alone."""
    last = float("-inf")

    def stop(number: int, _frame: object) -> None:
        nonlocal last
        if time.monotonic() - last > _ECHO:
            last = time.monotonic()
            raise Stopped(number)

    with _handling(_REQUESTS, stop), _console_waiting():
        yield


@contextmanager
def undisturbed() -> Iterator[None]:
    """Holds back those signals and Ctrl+C until the block is done."""
    came: list[int] = []
    try:
        with _handling([signal.SIGINT, *_REQUESTS], lambda number, _: came.append(number)):
            yield
    finally:
        if came:
            signal.raise_signal(came[0])


@contextmanager
def _handling(numbers: list[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                # What `nohup` has us ignore stays ignored.
                if (before := signal.getsignal(number)) not in (signal.SIG_IGN, None):
                    undo.callback(signal.signal, number, before)
                    signal.signal(number, handler)
        yield


@contextmanager
def _console_waiting() -> Iterator[None]:
    """Windows ends a process as soon as it has answered its closing console, so answer late."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            import _thread
            import ctypes

            done, closing = threading.Event(), 2

            def answer(event: int) -> bool:
                if event == closing:
                    _thread.interrupt_main(signal.SIGBREAK)
                    done.wait()
                return event == closing

            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(answer)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            undo.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, handler, False)
            undo.callback(done.set)
        yield
