"""The Descent, as menus and the command line know it."""

from roguelike.modes.base.description import Description, GameOption


def _number(typed: str) -> object:
    """A whole number as such. Anything else is left for `new_game` to refuse."""
    return int(typed) if typed.strip().isdecimal() and len(typed) < 20 else typed


DESCRIPTION = Description(
    name="descent",
    title="The Descent",
    blurb="Play the dice, three floors down to the dragon.",
    options=(
        GameOption("name", "the saved character, created if --hero is given"),
        GameOption("hero", "knight, wizard or thief"),
        GameOption("kit", "the hero's power; banked treasure opens more"),
        GameOption("difficulty", "0 to 9; each win opens the next", _number, "N"),
        GameOption("banked", "the banked treasure that opens kits and relics", is_flag=False),
        GameOption("relics", "relics to start with", is_flag=False),
    ),
    emblem="emblem descent",
    ambience="depths",
    saved_characters=True,
    triumph="slain",
)
