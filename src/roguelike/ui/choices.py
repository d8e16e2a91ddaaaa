"""The entries of the menus that lead into a game."""

import itertools
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from roguelike.grid.layout import CORNERS
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import SEATS, mansion_rules
from roguelike.modes.run.table import run_rules
from roguelike.names import name_key
from roguelike.prose import counted, printable, sentence
from roguelike.shipped import shipped
from roguelike.storage.characters import Character
from roguelike.storage.home import maps_folder
from roguelike.ui.wording import GAME_TITLES, character_facts

_NAMES = ("Alda", "Bram", "Corin", "Edda", "Finn", "Greta", "Ivo", "Juna", "Maud", "Osric", "Wren")
_USUAL_MAPS = {"run": "A new dungeon", "mansion": "A new house"}


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    label: str
    about: str = ""
    picture: str = ""
    stats: dict[str, int] = field(default_factory=dict)


def heroes(mode: str) -> list[Choice]:
    entries = run_rules().heroes if mode == "run" else keep_rules().heroes
    return [Choice(e.name, sentence(e.name), e.about, e.tile, dict(e.stats)) for e in entries]


def characters(saved: Sequence[Character]) -> list[Choice]:
    pictures = {hero.id: hero.picture for hero in heroes("run")}
    return [Choice("new", "A new character")] + [
        Choice(
            f"load {each.name}",
            f"{each.name} the {each.hero}",
            character_facts(each),
            pictures.get(each.hero, each.hero),
        )
        for each in saved
    ]


def suggested_name(saved: Sequence[Character]) -> str:
    """A name that no character has."""
    taken = {name_key(each.name) for each in saved}
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    rounds = ([n + end for n in _NAMES if name_key(n + end) not in taken] for end in endings)
    return secrets.choice(next(free for free in rounds if free))


def sizes() -> list[Choice]:
    return [
        Choice(name, sentence(name), f"{side} by {side} rooms.")
        for name, side in run_rules().sizes.items()
    ]


def corners() -> list[Choice]:
    return [Choice(corner, sentence(corner.replace("-", " "))) for corner in CORNERS]


def seat_counts(least: int) -> list[Choice]:
    return [Choice(str(count), counted(count, "player")) for count in SEATS if count >= least]


def guests(seated: Collection[str]) -> list[Choice]:
    """The mansion's characters that nobody has chosen yet."""
    return [
        Choice(e.name, sentence(e.name), e.about, e.tile, dict(e.stats.items()))
        for e in mansion_rules().characters
        if e.name not in seated
    ]


def seats(seated: Sequence[str], bots: Collection[int]) -> list[Choice]:
    """Begin, and a switch for each seat."""
    return [Choice("begin", "Begin")] + [
        Choice(
            name, f"{sentence(name)} is played by {'the computer' if seat in bots else 'a person'}"
        )
        for seat, name in enumerate(seated)
    ]


def maps(mode: str | None) -> list[Choice]:
    """The shipped maps and the player's own, of one game or of all. A file's id is its path."""
    from roguelike.maps.loading import check_map, map_files

    found = [Choice("usual", _USUAL_MAPS[mode])] if mode in _USUAL_MAPS else []
    for path in (*map_files(shipped("data", "maps")), *map_files(maps_folder())):
        layout = check_map(path).layout
        if layout is None:
            found.append(Choice(str(path), printable(path.name), "It has mistakes to mend."))
        elif mode in (None, layout.mode):
            rooms = counted(layout.room_count, "room")
            about = f"{GAME_TITLES[layout.mode]}, {rooms}."
            choice = Choice(str(path), printable(layout.title or path.name), about)
            is_default = path == shipped("data", "maps", keep_rules().default_map)
            found.insert(0 if is_default else len(found), choice)
    return found + ([Choice("random", "A new random keep")] if mode == "keep" else [])
