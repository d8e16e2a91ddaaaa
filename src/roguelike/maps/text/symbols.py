"""Which character stands for which room."""

from dataclasses import dataclass

from roguelike.grid.directions import Cell
from roguelike.grid.layout import SYMBOLS, Kind
from roguelike.maps.draft import START, UNKNOWN, Meaning
from roguelike.maps.problems import Findings, Place
from roguelike.text.prose import quoted

START_SYMBOL = "@"
STANDARD = {START_SYMBOL: START} | {
    symbol.lower(): Meaning(kind) for kind, symbol in SYMBOLS.items()
}
ORIGINAL_START = "P"
ORIGINAL = {
    ORIGINAL_START: START,
    "x": Meaning(Kind.EMPTY),
    "E": Meaning(Kind.EMPTY),
    "k": Meaning(Kind.SMALL_KEY),
    "K": Meaning(Kind.BOSS_KEY),
    "m": Meaning(Kind.MAP),
} | {letter: STANDARD[letter.lower()] for letter in "MTOSLB"}
"""The letters of the original Dungeon Keep program, in which case matters."""


@dataclass(frozen=True, slots=True)
class Symbols:
    """The symbols of one map: the built-in ones, and over them its legend."""

    legend: dict[str, Meaning]
    """By each symbol as the legend spells it."""
    original: bool = False

    def table(self, drawn: set[str]) -> dict[str, Meaning]:
        """The meaning of each of those characters that has one."""
        meanings = {symbol: self._meaning(symbol) for symbol in drawn}
        return {symbol: meaning for symbol, meaning in meanings.items() if meaning}

    def unknown(self, symbol: str, place: Place, cell: Cell, found: Findings) -> Meaning:
        """Reports a character that is no room, and gives a stand-in for all that are like it."""
        if self.original:
            advice = f"A plan that starts at P uses {' '.join(ORIGINAL)}, and case matters."
        elif symbol.isalnum():
            advice = f'Use one of {_ALL}, or add a legend line such as "{symbol} = monster".'
        elif symbol == "…":
            advice = "A word processor has joined three dots into one character. Type them again."
        else:
            advice = f"Rooms are {_ALL}. In a drawing, doors are - and |."
        found.error(place, f"unknown symbol {quoted(symbol)}", advice, cell)
        return UNKNOWN

    def _meaning(self, symbol: str) -> Meaning | None:
        if symbol in self.legend:
            return self.legend[symbol]
        if self.original and symbol in ORIGINAL:
            return ORIGINAL[symbol]
        built_in = None if self.original else STANDARD.get(symbol.lower())
        return self.legend.get(symbol.swapcase(), built_in)


_ALL = " ".join([START_SYMBOL, *SYMBOLS.values()])
