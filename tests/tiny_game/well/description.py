"""The Well, as menus and the command line know it."""

from roguelike.modes.base.description import Description, GameOption

DESCRIPTION = Description(
    name="well",
    title="The Well",
    blurb="Draw coins from the well, and stop before the rope snaps.",
    options=(GameOption("bucket", "tin or oak"),),
)
