"""Finds the files that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(*parts: str) -> Path:
    """The path of something under `data/` or `assets/`, as in `shipped("data", "maps")`."""
    # The wheel and the exe carry both folders inside the package; a checkout has them at its top.
    top = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
    return top.joinpath(*parts)
