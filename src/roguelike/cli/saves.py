"""The saves, for commands that only read them and ask no questions."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from roguelike.errors import GameError
from roguelike.storage.errors import DamagedSavesError
from roguelike.storage.store import Store


@contextmanager
def opened_store() -> Iterator[Store]:
    try:
        with Store.open() as store:
            yield store
            for notice in store.take_notices():
                print(notice, file=sys.stderr)
    except DamagedSavesError as error:
        way_out = "restore its backup" if error.backup_time else "set it aside"
        raise GameError(f"{error} Start the game to {way_out}.") from error
