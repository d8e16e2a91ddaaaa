"""The player's settings, kept as a small JSON file."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from roguelike.storage.errors import explained
from roguelike.storage.files import new_id, write_whole
from roguelike.storage.home import home_folder
from roguelike.text.prose import printable

FORMAT = 1
LARGEST_SCALE = 3
ZOOMS = range(-2, 3)
_LARGEST_FILE = 100_000
PaceName = Literal["wait", "slow", "steady", "brisk", "fast"]


@dataclass(slots=True)
class Settings:
    scale: Annotated[int, msgspec.Meta(ge=0, le=LARGEST_SCALE)] = 0
    """The window's scale, or 0 to fit the screen."""
    full_screen: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    motion: bool = True
    high_contrast: bool = False
    keys: dict[str, list[str]] = field(default_factory=dict)
    """The names of the keys for each command that the player has rebound."""
    hints_seen: list[str] = field(default_factory=list)
    """The situations whose line of guidance has been shown."""
    tileset: str = "pixel"
    screen_reader: bool = False
    """Whether to play in text mode, worded for a screen reader."""
    ambience: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    """The volume of what is heard behind a game."""
    bot_pace: PaceName = "steady"
    mansion_rules: str = ""
    """The set that was last chosen on the mansion's first screen."""
    text_size: Annotated[int, msgspec.Meta(ge=-1, le=2)] = 0
    """In steps from the size that suits the window."""
    zoom: Annotated[int, msgspec.Meta(ge=ZOOMS[0], le=ZOOMS[-1])] = 0
    """The world's scale, in steps from the one that suits the window."""
    format: int = FORMAT


class _UnusableError(Exception):
    """Why a settings file cannot be used, as the end of a sentence."""


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and what to tell the player if they are the defaults for a bad reason."""
    path = _path()
    try:
        return _read(path), None
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except OSError as error:
        return Settings(), _notice(path, f"cannot be read ({error.strerror})")
    except _UnusableError as error:
        notice = _notice(path, str(error))
        with suppress(OSError):
            notice += f" The file is kept as {_set_aside(path).name}."
        return Settings(), notice


def peek_settings() -> Settings:
    """The settings, or the defaults. A bad file is left for `load_settings` to explain."""
    try:
        return _read(_path())
    except (OSError, _UnusableError):
        return Settings()


def save_settings(settings: Settings) -> None:
    """Replaces the file whole or not at all. Raises `SaveError` if the disk refuses."""
    path = _path()
    with explained(path.parent):
        try:
            _read(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, _UnusableError):
            _set_aside(path)
        write_whole(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def _set_aside(path: Path) -> Path:
    return path.rename(path.with_stem(f"{path.stem}-unusable-{new_id()}"))


def _path() -> Path:
    return home_folder() / "settings.json"


def _read(path: Path) -> Settings:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise _UnusableError("is damaged (it is far too large)")
    try:
        # Notepad may add a byte-order mark.
        text = data.decode("utf-8-sig")
        header = msgspec.json.decode(text, type=_Header)
        if header.format > FORMAT:
            raise _UnusableError("is from a newer version of the game")
        settings = msgspec.json.decode(text, type=Settings)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise _UnusableError(f"is damaged ({printable(str(error))[:100]})") from error
    # Whoever turned the sound off, when there was only one volume, wants silence.
    if header.ambience is None and not settings.volume:
        settings.ambience = 0
    return settings


class _Header(msgspec.Struct):
    format: int = FORMAT
    ambience: object = None


def _notice(path: Path, problem: str) -> str:
    return f"The settings file {printable(str(path))} {problem}, so the defaults are in use."
