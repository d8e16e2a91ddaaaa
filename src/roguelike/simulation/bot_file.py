"""The Python file of a user's own bot, and how it is loaded afresh for each game."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, ModuleType

from roguelike.errors import GameError
from roguelike.text.prose import printable

_MODULE = "__bot__"


@dataclass(frozen=True)
class BotFile:
    """It is read once, so saving the file during a series does not change the bot."""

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
        """An empty module to run the file in. What it imports from its folder goes with it."""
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
