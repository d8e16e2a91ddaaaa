"""The Haunted Mansion, as menus and the command line know it."""

from roguelike.errors import OptionError
from roguelike.modes.base.description import Description, GameOption
from roguelike.text.prose import quoted


def _players(text: str) -> int | tuple[str, ...]:
    try:
        return int(text)
    except ValueError:
        if "," not in text:
            raise OptionError(
                f"--players takes a number, or names with commas between them, not {quoted(text)}."
            ) from None
        return _names(text)


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(","))


def _bots(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(f"--bots takes a number of seats, not {quoted(text)}.") from None


DESCRIPTION = Description(
    name="mansion",
    title="The Haunted Mansion",
    blurb="Two to six guests explore a house, until one of them goes insane.",
    options=(
        GameOption("players", "2 to 6, or characters, as in agatha,felix", _players, "N"),
        GameOption("bots", "give the last N seats to the computer", _bots, "N"),
        GameOption("names", "what the players are called, as in Ann,Bo", _names, "NAMES"),
        GameOption("rules", "balanced (the default), tales or original", metavar="SET"),
        GameOption("haunt", "with tales, force one: hatches, ritual, keys or collapse"),
    ),
    mood="moonlit",
    ambience="rain",
    emblem="hatch",
    hot_seat=True,
)
