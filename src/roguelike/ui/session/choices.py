"""The entries of the menus that lead into a game."""

import itertools
import secrets
from collections.abc import Sequence
from dataclasses import replace

from roguelike.modes.base.request import Choice, figure_choices
from roguelike.modes.registry import characters_game, guide_of
from roguelike.shipped import shipped
from roguelike.storage.ledger import Character
from roguelike.storage.store import Store
from roguelike.text.names import name_key
from roguelike.ui.session.wording import character_facts

_NAMES = ("Alda", "Bram", "Corin", "Edda", "Finn", "Greta", "Ivo", "Juna", "Maud", "Osric", "Wren")


def heroes(mode: str) -> list[Choice]:
    return figure_choices(guide_of(mode).heroes())


def characters(saved: Sequence[Character]) -> list[Choice]:
    """An entry for a new character, and then one for each saved character."""
    pictures = {hero.id: hero.picture for hero in heroes(characters_game())}
    return [Choice("new", "A new character")] + [
        Choice(
            f"load {each.name}",
            f"{each.name} the {each.hero}",
            character_facts(each),
            pictures.get(each.hero, each.hero),
            name=each.name,
        )
        for each in saved
    ]


def suggested_name(saved: Sequence[Character]) -> str:
    """A name that no character has."""
    taken = {name_key(each.name) for each in saved}
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    rounds = ([n + end for n in _NAMES if name_key(n + end) not in taken] for end in endings)
    return secrets.choice(next(free for free in rounds if free))


def lesson(store: Store, mode: str) -> Choice | None:
    """The map for a newcomer, while this game has never been played. Its id is its path."""
    offer = guide_of(mode).lesson
    if offer is None or store.has_played(mode):
        return None
    return replace(offer, id=str(shipped("data", "maps", offer.id)))


def maps(store: Store, mode: str | None) -> list[Choice]:
    """The maps of one game, or of all for `None`. The id of a file's entry is its path."""
    # Imported here to keep the map parsers out of the game's start.
    from roguelike.ui.session.map_list import MapList

    found = MapList(store, mode)
    return found.choices(found.likeliest_first(mode))
