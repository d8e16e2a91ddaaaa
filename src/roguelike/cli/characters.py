"""List the saved characters of Dungeon Run."""

import sys
from argparse import ArgumentParser, Namespace

from roguelike.errors import GameError

_FIELDS = ("name", "hero", "treasure", "adventures", "best", "unfinished")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list, one object a character")


def run(arguments: Namespace) -> int:
    import json

    from roguelike.storage.errors import DamagedSavesError
    from roguelike.storage.store import Store
    from roguelike.ui.wording import character_facts

    try:
        with Store.open() as store:
            characters = store.characters()
            for notice in store.take_notices():
                print(notice, file=sys.stderr)
    except DamagedSavesError as error:
        way_out = "restore its backup" if error.backup_time else "set it aside"
        raise GameError(f"{error} Start the game to {way_out}.") from error
    if arguments.json:
        print(json.dumps([{key: getattr(each, key) for key in _FIELDS} for each in characters]))
    elif characters:
        for each in characters:
            print(f"{each.name} the {each.hero}. {character_facts(each)}")
    else:
        print("There are no characters yet. Make one with: roguelike play run")
    return 0
