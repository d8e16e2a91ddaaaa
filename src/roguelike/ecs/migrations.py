"""Brings the entities of an older snapshot up to date. It works on their JSON, by tags."""

from typing import Any

from msgspec import Raw, json

Entity = dict[str, Any]


def migrated(encoded: Raw, drawn: int) -> Raw:
    """The live entities as today's format holds them."""
    entities = json.decode(encoded, type=list[Entity])
    if "placements" not in entities[0]:
        return encoded
    placed = [each for world in entities[0]["placements"]["before"] for each in world]
    for entity in (*entities, *placed):
        # Format 1 had no marks, and held each side of a die as a number.
        for die in entity["hand"]["dice"] if "hand" in entity else ():
            die["sides"] = [{"face": face} for face in die["sides"]]
    return Raw(json.encode(_with_take_back_points(entities, drawn)))


def _with_take_back_points(entities: list[Entity], drawn: int) -> list[Entity]:
    """Format 1 kept only the monsters and a part of the hero from before each placement.

    A placement changed nothing else, so the rest of each world comes from the current state.
    """
    game, *others = entities
    placements = game.pop("placements")["before"]
    if not placements:
        return entities
    worlds = [
        [each | hero if "player" in each else each for each in others if "monster" not in each]
        + monsters
        for hero, *monsters in placements
    ]
    for before, after in zip(worlds, [*worlds[1:], others], strict=True):
        copy = {"drawn": drawn, "map_edits": 0, "entities": [game, *before]}
        game = game | {"take back point": {"face": _placed_face(before, after), "world": copy}}
    return [game, *others]


def _placed_face(before: list[Entity], after: list[Entity]) -> int:
    (held,), (left,) = (
        [e["hand"]["dice"] for e in world if "hand" in e] for world in (before, after)
    )
    placed = zip(held, left, strict=False)
    faces: list[int] = [
        die["face"] for die, now in placed if die["state"] == "ready" != now["state"]
    ]
    return faces[0]
