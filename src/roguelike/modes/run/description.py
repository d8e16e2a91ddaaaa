"""Dungeon Run, as menus and the command line know it."""

from roguelike.modes.base.description import Description, GameOption

DESCRIPTION = Description(
    name="run",
    title="Dungeon Run",
    blurb="Gather treasure and get out alive. Your character keeps it.",
    options=(
        GameOption("name", "the saved character, created if --hero is given"),
        GameOption("hero", "knight, wizard or thief"),
        GameOption("size", "small, medium or large"),
        GameOption("corner", "top-left, top-right, bottom-left or bottom-right"),
    ),
    emblem="coin bag",
    saved_characters=True,
    noun="adventure",
)
