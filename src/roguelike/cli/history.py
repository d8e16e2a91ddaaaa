"""List the finished games."""

from argparse import ArgumentParser, Namespace

_FIELDS = ("id", "mode", "won", "treasure", "ranked", "rank", "name", "title", "has_replay")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list, one object a game")


def run(arguments: Namespace) -> int:
    import json

    from roguelike.cli.saves import opened_store
    from roguelike.ui.session import wording

    with opened_store() as store:
        games = store.finished_games()
    if arguments.json:
        records = [
            {key: getattr(game, key) for key in _FIELDS}
            | {
                "seed": int(game.seed) if game.seed.removeprefix("-").isdecimal() else None,
                "hero": game.hero or None,
                "ended": game.ended.astimezone().isoformat(timespec="seconds"),
            }
            for game in games
        ]
        print(json.dumps(records))
        return 0
    for game in games:
        print(
            f"{game.id}. {wording.finished_game_label(game)}. {wording.finished_game_facts(game)}"
        )
    print("To watch one: roguelike replay NUMBER" if games else wording.NO_HISTORY)
    return 0
