"""The errors that bad input causes."""


class GameError(Exception):
    """Bad input or data. Its text names the cause and is fit to show to a player."""


class OptionError(GameError):
    """A game was asked for with options that make no sense, such as an unknown hero."""
