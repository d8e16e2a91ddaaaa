"""List the saved characters."""

from argparse import ArgumentParser, Namespace

_FIELDS = ("name", "hero", "treasure", "adventures", "best", "unfinished")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list, one object a character")


def run(arguments: Namespace) -> int:
    import json

    from roguelike.cli.saves import opened_store
    from roguelike.ui.session.wording import character_facts

    with opened_store() as store:
        characters = store.characters()
    if arguments.json:
        print(json.dumps([{key: getattr(each, key) for key in _FIELDS} for each in characters]))
    elif characters:
        for each in characters:
            print(f"{each.name} the {each.hero}. {character_facts(each)}")
    else:
        print("There are no characters yet. Make one with: roguelike play run")
    return 0
