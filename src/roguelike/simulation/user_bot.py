"""A user's own bot: its file is loaded afresh for each game, so no game affects another.

Whatever the bot does wrong becomes a `BotError` that names the line and the seed.
"""

import io
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, ClassVar, Self

from roguelike.bots.bot import StuckError
from roguelike.errors import GameError
from roguelike.text.prose import listed, printable, quoted, with_type
from roguelike.view import Action, View

Line = tuple[str, int]
"""A file, and a line of it."""
_MODULE = "__bot__"


@dataclass(frozen=True)
class BotFile:
    """A bot's source. It is read once, so saving the file during a series changes nothing."""

    name: str
    """As the user typed it."""
    path: Path
    source: bytes

    @classmethod
    def read(cls, name: str) -> "BotFile":
        """Raises `GameError` unless the file holds Python. None of it is run."""
        path = Path(name)
        try:
            if not path.is_file():
                cause = "this is not a file" if path.exists() else "there is no such file"
                raise GameError(f"{printable(name)}: {cause}.")
            file = cls(printable(name), path.resolve(), path.read_bytes())
        except OSError as error:
            raise GameError(f"{printable(name)} cannot be read: {error.strerror}.") from None
        file.compiled()
        return file

    def compiled(self) -> CodeType:
        if b"\0" in self.source:
            raise GameError(f"{self.name} is not Python source. Save it as plain text in UTF-8.")
        try:
            return compile(self.source, self.path, "exec", dont_inherit=True)
        except SyntaxError as error:
            place = self.place(str(self.path), error.lineno or 1)
            said = f"{place}: {type(error).__name__}: {error.msg}"
            raise GameError(said + self.quotation(str(self.path), error.lineno or 1)) from None
        except (RecursionError, MemoryError):
            raise GameError(f"{self.name} is nested too deeply for Python to read.") from None

    def owns(self, file: str) -> bool:
        """Whether code is the bot's: that of this file, or of a module beside it."""
        return Path(file).parent == self.path.parent

    def place(self, file: str, line: int) -> str:
        """A line of the bot's code, as editors and terminals link to it."""
        return f"{self.name if Path(file) == self.path else printable(file)}:{line}"

    def quotation(self, file: str, line: int) -> str:
        """That line's text, to follow a message. Only this file's lines are at hand."""
        lines = self.source.splitlines()[line - 1 : line] if Path(file) == self.path else []
        texts = (each.decode("utf-8-sig", "replace").strip()[:200] for each in lines)
        return "".join(f"\n    {printable(text)}" for text in texts)

    @contextmanager
    def fresh_module(self) -> Iterator[ModuleType]:
        """An empty module for the file. Modules from its folder are unloaded afterwards."""
        folder, before = self.path.parent, set(sys.modules)
        # A dataclass looks for its module by name.
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(self.path)
        # At the end, so that a bot called random.py can still import the real one.
        sys.path.append(str(folder))
        try:
            yield module
        finally:
            if str(folder) in sys.path:
                sys.path.remove(str(folder))
            new = sys.modules.keys() - before
            own = {_MODULE} | {name for name in new if _lies_in(folder, sys.modules[name], name)}
            for name in new:
                if name.partition(".")[0] in own:
                    del sys.modules[name]


def _lies_in(folder: Path, module: object, name: str) -> bool:
    places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
    return str(folder / f"{name}.py") in places or str(folder / name) in places


class BotError(GameError):
    """A user's bot has failed, which ends its series."""

    def __init__(self, text: str, seed: int) -> None:
        super().__init__(text, seed)
        self.text, self.seed = text, seed

    def __str__(self) -> str:
        return self.text


class UserBot:
    """One game's bot. Make it with `loaded`."""

    running: ClassVar["tuple[UserBot, int] | None"] = None
    """The bot whose code is running, and for which action. A watchdog thread reads this."""

    def __init__(self, file: BotFile, seed: int, hero: str) -> None:
        self._file, self._seed, self._hero = file, seed, hero
        self._choose: Any = None
        self._asked = 0
        self._answer: object = None
        self._frame: FrameType | None = None
        """The frame of the latest call to `choose`, which knows the line that it returned from."""

    @classmethod
    @contextmanager
    def loaded(cls, file: BotFile, seed: int, hero: str = "") -> Iterator[Self]:
        """The bot for one game. `hero` is the game's, if the command line does not settle it."""
        bot = cls(file, seed, hero)
        printed = io.TextIOWrapper(
            _CallbackStream(bot._say), "utf-8", "replace", line_buffering=True
        )
        # So that a bot which tosses coins plays a seed alike every time, in any process.
        random.seed(seed)
        with file.fresh_module() as module, printed, redirect_stdout(printed):
            bot._call(exec, file.compiled(), vars(module))
            bot._choose, bot._frame = vars(module).get("choose"), None
            if not callable(bot._choose):
                raise BotError(f"{file.name} must define a function choose(view, actions).", seed)
            yield bot

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        legal = [action.id for action in actions]
        self._asked += 1
        answer = self._answer = self._call(self._choose, view, actions)
        if isinstance(answer, str) and answer in legal:
            return answer
        if isinstance(answer, Action):
            fault = "an action, and must return the action's .id"
        elif isinstance(answer, str):
            fault = f"{quoted(answer)}, which is not possible now"
        else:
            fault = f"{'None' if answer is None else self._call(with_type, answer)}, not an id"
        ids = listed((quoted(id, 80) for id in legal), "or")
        raise self._error(f"choose returned {fault}. It could choose {ids}.")

    def why_unfinished(self) -> str:
        """The warning for a game that ran out of actions."""
        last = quoted(self._answer)
        return str(self._error(f"the game did not end, and counts as lost. Last came {last}."))

    def stopped_at(self, frame: FrameType, cause: str) -> BotError:
        """The error for a bot that is still running in that frame."""
        return self._error(cause, self._own_line(traceback.walk_stack(frame)))

    def _call(self, function: Callable[..., object], *arguments: object) -> object:
        UserBot.running = self, self._asked
        sys.setprofile(self._keep_frame)
        try:
            return function(*arguments)
        except StuckError:
            raise
        except BaseException as error:
            sys.setprofile(None)
            line = self._own_line(reversed(list(traceback.walk_tb(error.__traceback__))))
            said = traceback.format_exception_only(error)
            cause = next(each for each in said if not each.startswith(" ")).strip()
            raise self._error(printable(cause[:500]), line) from None
        finally:
            sys.setprofile(None)
            UserBot.running = None

    def _keep_frame(self, frame: FrameType, event: str, _argument: object) -> None:
        if event == "call" and self._file.owns(frame.f_code.co_filename):
            self._frame = frame
            sys.setprofile(None)

    def _own_line(self, stack: Iterable[tuple[FrameType, int]]) -> Line | None:
        """The first line of the stack that the user wrote."""
        lines = ((frame.f_code.co_filename, number) for frame, number in stack)
        return next((line for line in lines if self._file.owns(line[0])), None)

    def _latest_line(self) -> Line:
        """Where `choose` last returned, or else where it is defined."""
        if self._frame:
            return self._frame.f_code.co_filename, self._frame.f_lineno
        code = getattr(self._choose, "__code__", None)
        return (code.co_filename, code.co_firstlineno) if code else (str(self._file.path), 1)

    def _error(self, cause: str, line: Line | None = None) -> BotError:
        line = line or self._latest_line()
        when = f"at action {self._asked} of" if self._asked else "while loading for"
        hero = f" --hero {self._hero}" if self._hero else ""
        return BotError(
            f"{self._file.place(*line)}: {cause}{self._file.quotation(*line)}\n"
            f"That was {when} seed {self._seed}. "
            f"To play that game alone, add: --seed {self._seed}{hero} --games 1",
            self._seed,
        )

    def _say(self, text: str) -> None:
        """Passes on what the bot prints, clear of the results."""
        line = self._own_line(traceback.walk_stack(sys._getframe())) or self._latest_line()
        for each in text.splitlines():
            sys.stderr.write(f"{self._file.place(*line)}: seed {self._seed}: {each}\n")


class _CallbackStream(io.BufferedIOBase):
    """A stream that hands whatever is written to a function."""

    name = "<stdout>"

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._say(bytes(data).decode(errors="replace"))
        return len(data)
