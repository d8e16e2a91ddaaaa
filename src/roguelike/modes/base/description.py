"""What is known of a game before any of its rules are loaded."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class GameOption:
    """A keyword of `new_game`, which is also a flag of `play` and `simulate`."""

    name: str
    about: str
    """What it takes in this game, for `--help`."""
    parse: Callable[[str], object] = str
    """From what was typed to what `new_game` takes, which checks the value."""
    metavar: str | None = None
    is_flag: bool = True
    """Whether it is a flag. If not, only a program or the game's own guide gives it."""


@dataclass(frozen=True, slots=True)
class Description:
    """A game's name, options and look. It is quick to import, for `--help` and the title screen."""

    name: str
    """The name of its folder. Saved games and maps hold it, so it never changes."""
    title: str
    blurb: str
    options: tuple[GameOption, ...] = ()
    """Besides `seed`, and `map` if it has rules for maps."""
    mood: str = "torchlit"
    """The window's light and colours: "torchlit", "cold" or "moonlit"."""
    ambience: str = "torches"
    """What is heard behind it: a folder of `assets/sounds/ambience/`, or "" for nothing."""
    emblem: str = "door"
    """The picture that stands for it in lists."""
    saved_characters: bool = False
    """Whether `name` and `hero` are those of a saved character, who banks the treasure."""
    noun: str = "game"
    """What one game of it is called, where a character's are counted."""
    triumph: str = ""
    """The ending that wins the whole game, if a player may also leave early and keep a haul."""
    maps_count: bool = True
    """Whether a game on a map file banks its treasure, and is ranked if that map is one of ours."""
    hot_seat: bool = False
    """Whether several players take turns, so that its views have a `table`."""
