"""Putting a file in place whole, or aside, without harming any other."""

import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path

_HOUR = 3600


def draft_of(path: Path) -> Path:
    """A name beside a file under which its next version is written, before it takes its place."""
    return path.with_name(f"{path.name}.{secrets.token_hex(4)}.draft")


def aside_of(path: Path, reason: str) -> Path:
    """An unused name beside a file under which it can be kept, as in `saves-damaged-DATE.db`."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return path.with_stem(f"{path.stem}-{reason}-{stamp}-{secrets.token_hex(2)}")


def flush(path: Path) -> None:
    """Waits until a file is on the disk, so that a power cut cannot leave its name without it."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # There, a plain sync stops at the drive's cache. Not every drive can do more.
            with suppress(OSError):
                fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def publish(draft: Path, path: Path) -> bool:
    """Gives a finished draft its real name, unless another copy of the game got there first."""
    flush(draft)
    if os.name != "nt":
        # A link never replaces a file, and on Windows neither does a rename.
        with suppress(OSError):
            os.link(draft, path)
            return True
    # Memory sticks have no links, so there a short race remains.
    if path.exists():
        return False
    try:
        draft.rename(path)
    except FileExistsError:
        return False
    return True


def sweep_drafts(folder: Path) -> None:
    """Removes what killed copies of the game left half written over an hour ago."""
    for draft in folder.glob("*.draft*"):
        with suppress(OSError):
            if draft.name.startswith(("saves", "settings")) and _age(draft) > _HOUR:
                draft.unlink()


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime
