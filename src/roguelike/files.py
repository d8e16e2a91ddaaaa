"""Writing a file that a player named."""

from pathlib import Path

from roguelike.errors import GameError
from roguelike.prose import printable


def write_new(data: bytes, path: Path, force: bool = False) -> None:
    """Writes the file, unless that would lose another one and `force` is not given."""
    name = printable(str(path))
    try:
        # Writing the same again loses nothing.
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return
        if path.is_dir():
            raise GameError(f"{name} is a folder. Name a file inside it.")
        with path.open("wb" if force else "xb") as file:
            file.write(data)
    except FileExistsError:
        raise GameError(
            f"{name} exists already. Choose another name, or add --force to replace it."
        ) from None
    except OSError as error:
        raise GameError(f"{name} cannot be written: {error.strerror}.") from None
