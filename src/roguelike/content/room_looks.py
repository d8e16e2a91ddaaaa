"""The moods and decors, and which decor a room's name calls for. These decide only the look."""

import re
from functools import lru_cache
from typing import Literal

from roguelike.grid.layout import Detail
from roguelike.text.prose import misspelled

MoodName = Literal["torchlit", "cold", "moonlit", "mossy", "ghostly", "fiery"]

_WORDS = {
    "armoury": "armoury armory arsenal barracks guardroom bodyguard sergeant trophy",
    "attic": "attic garret",
    "ballroom": "ballroom mirror theatre theater",
    "bath": "bath bathhouse bathroom laundry washroom",
    "bedroom": "bedroom bedchamber bower dormitory dressing robing sickroom",
    "boiler": "boiler",
    "cave": "cave cavern grotto diggings mine narrows seam shaft tunnel",
    "cellar": "cellar brewery wine brandy",
    "chapel": "chapel church nave sanctuary shrine temple vestry",
    "clocks": "clock",
    "cloister": "cloister arcade colonnade courtyard statue",
    "conservatory": "conservatory greenhouse",
    "corridor": "corridor passage",
    "crypt": "crypt catacomb churchyard grave graveyard mausoleum ossuary tomb",
    "dining": "dining banquet inn mess refectory servant tavern",
    "gallery": "gallery studio",
    "kitchen": "kitchen bakehouse bakery larder pantry scullery",
    "library": "library archive bindery book catalogue reading scriptorium shelves stacks",
    "maps": "map chart observatory",
    "music": "music drawing organ",
    "nursery": "nursery playroom schoolroom",
    "prison": "prison cell dungeon gaol jail jailer oubliette turnkey",
    "smithy": "smithy forge foundry furnace swordsmith",
    "store": "store storeroom coal granary hayloft luggage market mill shed stable",
    "study": "study desk ledger office parlour",
    "treasury": "treasury counting hoard mint strongroom vault",
    "well": "well cistern fountain pool pump spring",
    "hall": "throne",
    "forest": "forest clearing copse glade grove thicket wood",
    "garden": "garden lawn meadow orchard",
    "shore": "shore beach causeway cove dock harbor harbour jetty pier quay sands wharf",
    "street": "street alley avenue lane square",
}
DECORS = tuple(sorted(_WORDS))
_OPEN_AIR = ("forest", "garden", "shore", "street")
_ROOFED = frozenset(("room", "hall", "house", "chamber"))
LOOKS = {word: look for look, words in _WORDS.items() for word in words.split()}


@lru_cache(maxsize=1024)
def look_of_name(name: str) -> str:
    """The look for the last word that has one, since a "Chapel Cellar" is a cellar, or else ""."""
    words = re.findall(r"\w+", name.casefold())
    for word in reversed(words):
        look = LOOKS.get(word) or LOOKS.get(word.removesuffix("s"))
        # A "Garden Room" is indoors.
        if look and not (look in _OPEN_AIR and words[-1] in _ROOFED):
            return look
    # Any other word says more than this one, as in "Dining Hall".
    return "hall" if "hall" in words else ""


def look_of(detail: Detail) -> str:
    """The decor that a map gives a room, or else what its name calls for, or else ""."""
    return detail.decor or look_of_name(detail.name)


def meant_decor(word: str) -> str | None:
    """The decor that a word is a typo of, or another word for."""
    return LOOKS.get(word) or misspelled(word, DECORS)


def dungeon_look(detail: Detail) -> str:
    """Like `look_of`, but a room whose name suggests no decor is left bare, to fit any name."""
    return look_of(detail) or ("bare" if detail.name else "")
