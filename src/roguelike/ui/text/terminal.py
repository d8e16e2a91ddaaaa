"""Lines out and lines in, whether a person or a pipe is at the other end."""

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable
from typing import Literal, Self, TextIO

from roguelike.storage.settings import peek_settings
from roguelike.text.prose import printable

Tone = Literal["", "heading", "good", "bad", "faint", "hint"]

_COLOURS = {"heading": "1", "good": "32", "bad": "31", "faint": "2", "hint": "36"}
_LONGEST_LINE = 4096
_WIDEST = 100


class QuitError(EOFError):
    """The player typed quit, which most callers treat as the end of input."""


class Terminal:
    """Text mode's input and output streams, and what they are able to show."""

    def __init__(self, keys: TextIO, screen: TextIO, live: bool = False, drawn: bool = False):
        self._keys = keys
        self._screen = screen
        self.live = live
        """Whether a person is typing and reading, rather than a script."""
        self._can_draw = drawn
        self.reader = False
        """Whether the screen-reader setting is on."""
        self.on_next_line: Callable[[], None] | None = None
        """Called once, when the player has next typed a line."""

    @property
    def drawn(self) -> bool:
        """Whether colour and a drawn map are welcome."""
        return self._can_draw and not self.reader

    @classmethod
    def standard(cls) -> Self:
        """The terminal on standard input and output."""
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        on_screen = sys.stdout.isatty()
        drawn = on_screen and not plain and _enable_colour()
        terminal = cls(sys.stdin, sys.stdout, live=on_screen and sys.stdin.isatty(), drawn=drawn)
        terminal.reader = peek_settings().screen_reader
        return terminal

    def say(self, text: str = "", tone: Tone = "") -> None:
        """Writes sentences. Control characters in them are spelled out, never obeyed."""
        for line in map(printable, text.split("\n")):
            if self.reader and not line:
                continue
            if self.drawn:
                if len(line) > (width := _width()):
                    line = textwrap.fill(line, width, subsequent_indent="   ")
                line = f"\x1b[{_COLOURS[tone]}m{line}\x1b[0m" if tone else line
            self._screen.write(line + "\n")

    def say_in_pages(self, text: str, tone: Tone = "") -> None:
        """Like `say`, but a person gets time to read a text that would scroll out of sight."""
        is_read = self.live and not self.reader
        rows = textwrap.wrap(printable(text), _width()) if is_read else []
        page = max(8, shutil.get_terminal_size().lines - 2)
        # What follows a text takes up to half of the screen.
        if len(rows) <= page // 2:
            self.say(text, tone)
            return
        for top in range(0, len(rows), page):
            self.say_all(rows[top : top + page], tone)
            self._screen.write("Press Enter to go on. ")
            self.flush()
            self._read_line()

    def say_all(self, lines: Iterable[str], tone: Tone = "") -> None:
        for line in lines:
            self.say(line, tone)

    def flush(self) -> None:
        self._screen.flush()

    def ask(self) -> str:
        """The next line. Raises `EOFError` at the end of input, and for `quit`."""
        while True:
            self._screen.write("> ")
            self.flush()
            typed = self._read_line()
            if not (self.live and typed.endswith(b"\n")):
                self._screen.write("\n")
            line = self._decoded(typed)
            if not typed:
                raise EOFError
            if self.on_next_line:
                self.on_next_line()
                self.on_next_line = None
            if line is not None and line.casefold() == "quit":
                raise QuitError
            if line is not None:
                return line
            self.say("That line is not readable as text. Try again.", "hint")

    def pause(self, seconds: float) -> str | None:
        """Waits, and returns the line with which the player cut the wait short, if any."""
        self.flush()
        if sys.platform == "win32":
            import msvcrt

            until = time.monotonic() + seconds
            while not msvcrt.kbhit() and time.monotonic() < until:
                time.sleep(0.02)
            pressed = msvcrt.kbhit()
        else:
            import select

            pressed = bool(select.select([self._keys], [], [], seconds)[0])
        if not pressed:
            return None
        line = self._decoded(self._read_line()) or ""
        if line.casefold() == "quit":
            raise QuitError
        return line

    def _read_line(self) -> bytes:
        try:
            line = rest = self._keys.buffer.readline(_LONGEST_LINE)
            # The rest of an absurdly long line is dropped, not taken for further commands.
            while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
                rest = self._keys.buffer.readline(_LONGEST_LINE)
        except OSError:
            return b""  # The terminal has hung up.
        return line

    def _decoded(self, typed: bytes) -> str | None:
        try:
            # A script that Notepad saved may begin with a byte-order mark.
            return typed.decode(self._keys.encoding).removeprefix("\ufeff").strip()
        except UnicodeDecodeError:
            return None


def _width() -> int:
    return min(_WIDEST, max(20, shutil.get_terminal_size().columns - 1))


def _enable_colour() -> bool:
    """Asks a Windows console to obey colour codes, as other terminals do anyway."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        virtual_terminal = 4
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | virtual_terminal)
        )
    return True
