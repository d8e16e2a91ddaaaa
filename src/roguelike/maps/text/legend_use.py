"""Holds the legend against the picture, and warns where they do not meet as it seems."""

import unicodedata

from roguelike.maps.draft import Meaning
from roguelike.maps.problems import Findings, Place
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.symbols import STANDARD

# With the Cyrillic and Greek letters whose capitals are like ours.
_LOOK_ALIKES = (
    "0o\u043e\u03bf",
    "1li",
    "5s",
    "8b\u0432\u03b2",
    "m\u043c\u03bc",
    "t\u0442\u03c4",
    "k\u043a\u03ba",
    "x\u0445\u03c7",
)


def warn_of_undrawn(
    picture: Picture, legend: dict[str, Meaning], places: dict[str, Place], found: Findings
) -> None:
    drawn = {symbol.lower(): symbol for symbol in picture.first}
    spare = drawn.keys() - {symbol.lower() for symbol in legend}
    for symbol, meaning in legend.items():
        if not meaning.known or symbol in picture.first or symbol.swapcase() in picture.first:
            continue
        alike = next((group for group in _LOOK_ALIKES if symbol.lower() in group), "")
        twin = next((drawn[each] for each in alike if each in spare), None)
        found.warn(
            places[symbol],
            f"{_called(symbol)} is never drawn" + (f", though {_called(twin)} is" if twin else ""),
            "Write both alike." if twin else "Draw it in the map, or take this line out.",
        )


def _called(symbol: str) -> str:
    if not symbol.isalpha():
        return f"the {'digit' if symbol.isdigit() else 'symbol'} {symbol}"
    script = unicodedata.name(symbol, "").partition(" ")[0].title()
    return (
        f"the {script} letter {symbol}"
        if script in ("Greek", "Cyrillic")
        else f"the letter {symbol}"
    )


def warn_of_shadows(picture: Picture, legend: dict[str, Meaning], found: Findings) -> None:
    """With "b = trap" in the legend, a B that was drawn as the boss is a trap too."""
    shadowed = {
        symbol.swapcase(): built_in
        for symbol, meaning in legend.items()
        if (built_in := STANDARD.get(symbol.lower())) and symbol.isalpha()
        if meaning.known and meaning.kind != built_in.kind
    }
    for symbol, built_in in shadowed.items():
        own, cell = symbol.swapcase(), picture.first.get(symbol)
        if cell and own in picture.first and picture.rooms[cell] == legend[own]:
            found.warn(
                picture.place(cell),
                f'"{symbol}" is no {built_in.kind.word} room here: it is the legend\'s "{own}"',
                f'Case does not count. Draw both alike, or give "{own}" another letter or a digit.',
                cell,
            )
