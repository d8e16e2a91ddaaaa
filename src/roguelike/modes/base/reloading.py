"""Carries a game over to an edited map, so that its author can go on from the same room.

The players keep what they have. A visited room stays as it was left, unless the author has changed
what it holds or the hero is fighting in it. Such a room is stocked anew.
"""

from collections import Counter
from functools import partial
from math import dist
from typing import NamedTuple

import esper
from msgspec import structs

from roguelike.components.battle import Monster
from roguelike.components.events import Signs
from roguelike.components.exploration import Arrived, Floors, InRoom, Torch, Uncovered
from roguelike.components.figures import Health, Identity, Player, Position, Turn
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.haunt import Haunt, MansionClock
from roguelike.components.items import Carried, Facts, Weapon
from roguelike.components.relics import DealtRelics
from roguelike.components.tags import Components, by_type, decode_entities
from roguelike.content.entries import Entry, components_of, identity_of
from roguelike.ecs.copies import copy_world
from roguelike.ecs.fog import mark_danger, reveal
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import GAME, ActionState, add_to_game, entities_with, maybe, the
from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout, cells_where, floor_of
from roguelike.systems.exploration.dead_end import LockedOut

_LASTING = (Tally, Facts, Torch, DealtRelics, MansionClock)
"""The components of the game as a whole that do not depend on where its rooms are."""


class Progress(NamedTuple):
    """How a game stands."""

    explored: ExploredMap
    entries: dict[str, Entry]
    game: Components
    entities: list[Components]


def progress_so_far(rules_type: type) -> Progress:
    """How the active game stands. The entities are copies."""
    game, *entities = map(by_type, decode_entities(copy_world().entities))
    return Progress(the(ExploredMap), _entries(rules_type), game, entities)


def carry_over(old: Progress, rules_type: type) -> None:
    """Puts an old game's progress into a new world, or raises `GameError` with the reason."""
    explored, entries = the(ExploredMap), _entries(rules_type)
    moved = _same_rooms(old.explored, explored.layout)
    occupied = {each[Position].cell for each in old.entities if Player in each}
    if Haunt in old.game:
        raise GameError("A haunt cannot be carried over to another house.")
    if not occupied <= moved.keys():
        raise GameError("The room that you were in is no longer on the map.")
    actor = next(each for each in old.entities if Turn in each)
    here = actor[Position].cell
    kept = {cell for cell in moved if _is_unchanged(old, cell, moved[cell], entries)}
    if Ending in old.game or any(Monster in each for each in old.entities):
        kept.discard(here)
    # The rooms of the other players must stay visited.
    kept |= occupied - {here}
    for cell in sorted(kept):
        looks = Kind(old.explored.looks.item(cell[::-1]))
        reveal(explored, moved[cell], looks, old.explored.rooms[cell])
        mark_danger(explored, moved[cell], bool(old.explored.danger.item(cell[::-1])))
    explored.visits = old.explored.visits
    add_to_game(*(old.game[kind] for kind in _LASTING if kind in old.game))
    # The edit may have opened a way for a hero who was locked out.
    the(Tally).messages.pop(LockedOut.kind, None)
    if floors := maybe(GAME, Floors):
        floors.current = floor_of(explored.layout.floors, moved[here])
    if here not in kept:
        _leave_the_fight(actor)
    the(ActionState).queued.clear()
    for entity in set(esper.get_entities()) - {GAME}:
        esper.delete_entity(entity, immediate=True)
    for parts in old.entities:
        room = parts[Position].cell if Position in parts else here if InRoom in parts else None
        if room is None or room in kept or Player in parts:
            _create(parts, moved, old.entries, entries)
    player = entities_with(Turn)[0]
    if here not in kept:
        signal_next(player, Arrived(None, first=True))
    if Signs in old.game:
        # The rooms that are kept have had their events, and those around them are due theirs.
        add_to_game(Signs([(moved[cell], "") for cell in sorted(kept)]))
        signal_next(player, Uncovered(list(explored.rooms)))


def _is_unchanged(old: Progress, cell: Cell, new_cell: Cell, entries: dict[str, Entry]) -> bool:
    before, after = old.explored.layout, the(ExploredMap).layout
    contents = after.detail(new_cell).contents
    return (
        # The monsters that were left alive may be the seed's, which no list names.
        (not old.explored.danger.item(cell[::-1]) or old.entries == entries)
        and (before.kind(cell), before.detail(cell).contents) == (after.kind(new_cell), contents)
        and (cell in before.stairs) == (new_cell in after.stairs)
        and all(old.entries.get(name) == entries.get(name) for name in contents or ())
    )


def _leave_the_fight(player: Components) -> None:
    """Keeps only what a new player has too, and the weapon. One who has died is healed."""
    new: tuple[object, ...] = esper.components_for_entity(entities_with(Turn)[0])
    for kind in player.keys() - {*by_type(new), Weapon}:
        del player[kind]
    if health := player.get(Health):
        health.now = health.now or health.full


def _create(
    parts: Components, moved: dict[Cell, Cell], old: dict[str, Entry], new: dict[str, Entry]
) -> None:
    """An old entity in its room's new place. What is carried takes on any edits to its entry."""
    if position := parts.get(Position):
        cell, previous = moved[position.cell], moved.get(position.previous)
        explored = the(ExploredMap)
        around = {way.beyond(cell) for way in explored.layout.ways(cell)} & explored.rooms.keys()
        parts[Position] = Position(cell, previous if previous in around else None)
    if Carried in parts:
        before, after = old.get(parts[Identity].kind), new.get(parts[Identity].kind)
        if before and after and before != after:
            given = by_type(components_of(before))
            parts = {kind: part for kind, part in parts.items() if kind not in given}
            parts |= by_type([identity_of(after), *components_of(after)])
    esper.create_entity(*parts.values())


def _entries(rules_type: type) -> dict[str, Entry]:
    """All the entries of the active game's table, by name."""
    lists = (each for each in structs.astuple(the(rules_type)) if isinstance(each, tuple))
    return {entry.name: entry for each in lists for entry in each if isinstance(entry, Entry)}


# Finding the same room on an edited map


def _same_rooms(old: ExploredMap, new: Layout) -> dict[Cell, Cell]:
    """Where each visited room is on the edited map, if it is still there.

    A new row or column moves many rooms. So each is taken to have moved as far as the nearest
    landmark on its floor: a room, such as the start, that is one of a kind on both maps.
    """
    before, after = _landmarks(old.layout), _landmarks(new)
    landmarks = {cell: after[key] for key, cell in before.items() if key in after}
    found, taken = dict(landmarks), set(landmarks.values())
    for number, (top, bottom) in enumerate(_rows(old.layout)):
        # On a floor that has no landmark, its corner will do.
        near = {cell: to for cell, to in landmarks.items() if top <= cell[1] <= bottom}
        if not near and number < new.floor_count:
            near[0, top] = 0, _rows(new)[number][0]
        for cell in old.rooms if near else ():
            if top <= cell[1] <= bottom and cell not in found:
                was = min(near, key=partial(dist, cell))
                place = cell[0] + near[was][0] - was[0], cell[1] + near[was][1] - was[1]
                is_on_floor = floor_of(new.floors, place) == floor_of(new.floors, near[was])
                if new.is_room(place) and is_on_floor and place not in taken:
                    found[cell] = place
                    taken.add(place)
    return {cell: found[cell] for cell in old.rooms if cell in found}


def _rows(layout: Layout) -> list[tuple[int, int]]:
    return layout.floor_rows if layout.floors else [(0, layout.height - 1)]


def _landmarks(layout: Layout) -> dict[object, Cell]:
    """A room with a name is known by it, and any other by its kind, its stair and its floor."""
    keys: dict[Cell, object] = {}
    for cell in cells_where(layout.kinds):
        leads_down = layout.stairs[cell][1] > cell[1] if cell in layout.stairs else None
        plain = layout.kind(cell), cell == layout.start, leads_down, layout.floor_name(cell)
        keys[cell] = layout.detail(cell).name or plain
    counts = Counter(keys.values())
    return {key: cell for cell, key in keys.items() if counts[key] == 1}
