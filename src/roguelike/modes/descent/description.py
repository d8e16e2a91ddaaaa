"""The Descent, as menus and the command line know it."""

from roguelike.errors import OptionError
from roguelike.modes.base.description import Description, GameOption
from roguelike.text.prose import quoted


def _difficulty(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(f"--difficulty takes a number from 0 to 9, not {quoted(text)}.") from None


DESCRIPTION = Description(
    name="descent",
    title="The Descent",
    blurb="Build your dice, and choose your way three floors down.",
    options=(
        GameOption("name", "the saved character, created if --hero is given"),
        GameOption("hero", "knight, wizard or thief"),
        GameOption("kit", "the hero's power; banked treasure opens more"),
        GameOption("difficulty", "0 to 9; each win opens the next", _difficulty, "N"),
        GameOption("banked", "the banked treasure that opens kits and relics", is_flag=False),
        GameOption("relics", "relics to start with", is_flag=False),
        GameOption("sides", "changes to the hero's dice, to start with", is_flag=False),
    ),
    emblem="emblem descent",
    ambience="depths",
    saved_characters=True,
    noun="descent",
    triumph="slain",
    maps_count=False,
)
