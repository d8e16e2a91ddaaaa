"""Which furniture a room's name calls for. This decides only how the room is drawn."""

import re
from functools import lru_cache

from roguelike.grid.layout import Detail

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
    "conservatory": "conservatory garden greenhouse",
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
}
LOOKS = {word: look for look, words in _WORDS.items() for word in words.split()}


@lru_cache(maxsize=1024)
def look_of_name(name: str) -> str:
    """The look for the last word that has one, since a "Chapel Cellar" is a cellar, or else ""."""
    words = re.findall(r"\w+", name.casefold())
    for word in reversed(words):
        if look := LOOKS.get(word) or LOOKS.get(word.removesuffix("s")):
            return look
    # Any other word says more than this one, as in "Dining Hall".
    return "hall" if "hall" in words else ""


def look_of(detail: Detail) -> str:
    """The decor that a map gives a room, or else what its name calls for, or else ""."""
    return detail.decor or look_of_name(detail.name)


def dungeon_look(name: str) -> str:
    """A room with no name may be furnished as anything, but a named one must not belie its name."""
    return (look_of_name(name) or "bare") if name else ""
