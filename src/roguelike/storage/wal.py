"""Judges a WAL before it is used. SQLite would apply it to any file that it lies beside."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from roguelike.storage.drafts import aside_of
from roguelike.storage.errors import DamagedSavesError
from roguelike.storage.files import beside, check, has_frames, keep_copy, reader, set_aside
from roguelike.storage.holdings import Holdings, holdings_in, in_words, kept_as

_MARK = b"\x37\x7f\x06"


def vet_wal(path: Path) -> str | None:
    """Sees to it that the WAL takes nothing from the file unnoticed. Gives what to say, if any."""
    if not has_frames(path):
        return None
    if _is_junk(path):
        check(path)
        kept = Path(shutil.copy(beside(path, "-wal"), beside(aside_of(path, "damaged"), "-wal")))
        return (
            f"The file of the latest actions was damaged, and is kept as {kept.name}. "
            "Games go on from an earlier point."
        )
    try:
        # The file comes first: whatever another copy writes meanwhile, the two together are later.
        alone = holdings_in(path, alone=True)
    except DamagedSavesError:
        # A checkpoint that was cut off leaves a file which only its WAL makes whole.
        return None
    with suppress(DamagedSavesError):
        joined = holdings_in(path)
        if not _goes_back(alone, joined):
            return _keep_if_in_doubt(path, alone, joined)
    return (
        f"{path.name}-wal was left over from another copy of the saves, and would have undone "
        f"some of {path.name}. It was not used, and is kept as {drop_wal(path).name}."
    )


def drop_wal(path: Path) -> Path:
    """Moves the WAL away from its file, and gives its new name."""
    return beside(set_aside(path, "stale", ("-wal", "-shm")), "-wal")


def _is_junk(path: Path) -> bool:
    with suppress(FileNotFoundError), beside(path, "-wal").open("rb") as file:
        return file.read(len(_MARK)) not in (b"", _MARK)
    return False


def _goes_back(alone: Holdings, joined: Holdings) -> bool:
    """Whether the WAL does something that no play could have done to this file."""
    if not joined.writes:
        # Format 1 does not list its deletions, so any character or game may be rightly absent.
        absent = {key for key in alone.amounts.keys() - joined.amounts if key[0] != "adventures"}
        joined = replace(joined, gone=joined.gone | absent)
    revived = alone.gone & joined.amounts.keys()
    return joined.writes < alone.writes or bool(revived or alone.lost_in(joined))


def _keep_if_in_doubt(path: Path, alone: Holdings, joined: Holdings) -> str | None:
    """Copies a file of format 1 that loses something to its WAL, perhaps on purpose."""
    if not (lost := alone.lost_in(joined)):
        return None
    # A WAL that names a thing knew of it, so it is absent because it was finished or deleted.
    frames = beside(path, "-wal").read_bytes()
    named = {key for key in lost if str(key[1]).encode() in frames}
    if not (lost := alone.lost_in(replace(joined, gone=joined.gone | named))):
        return None
    with reader(path, alone=True) as source:
        kept = keep_copy(source, path, "kept")
    return (
        f"The last actions before the game was stopped removed {in_words(lost)}. "
        f"If that was not your doing, the earlier save file has more. {kept_as(kept)}"
    )
