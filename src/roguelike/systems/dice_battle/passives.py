"""What changes the way that one die works: the relics that are carried, and its own mark."""

from typing import TypeVar

from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import FaceRule, Mark
from roguelike.components.traits import Dull
from roguelike.ecs.world import each, exists, has, maybe

R = TypeVar("R", bound=FaceRule)


def mark_named(name: str) -> int | None:
    """The entity of a mark, which it has once it is on one of the hero's dice."""
    return next((entity for entity, (it, _) in each(Identity, Mark) if it.kind == name), None)


def working_mark(name: str) -> int | None:
    """The entity of the mark with this name, unless a monster has put marks out of use."""
    return mark_named(name) if name and not exists(Dull) else None


def rules_for(kind: type[R], mark: str) -> tuple[R, ...]:
    """The passives of this kind that hold for a die with this mark, or with none."""
    if not (holders := each(kind)):
        return ()
    rules = [rule for entity, rule in holders if has(entity, Carried)]
    if (entity := working_mark(mark)) and (own := maybe(entity, kind)):
        rules.append(own)
    return tuple(rules)


def holds_for(kind: type[FaceRule], face: int, mark: str) -> bool:
    return any(rule.covers(face) for rule in rules_for(kind, mark))
