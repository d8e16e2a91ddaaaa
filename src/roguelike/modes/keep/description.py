"""Dungeon Keep, as menus and the command line know it."""

from roguelike.modes.base.description import Description, GameOption

DESCRIPTION = Description(
    name="keep",
    title="Dungeon Keep",
    blurb="Find the boss key and slay the dragon.",
    options=(
        GameOption("name", "any name"),
        GameOption("hero", "ranger, paladin, thief or sorcerer"),
    ),
    mood="cold",
    ambience="wind",
    emblem="boss key",
)
