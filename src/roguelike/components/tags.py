"""The stable names under which components are saved."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec

C = TypeVar("C", bound=type)

TAGS: dict[type, str] = {}


def saved(tag: str) -> Callable[[C], C]:
    """Marks a component that outlasts an action. Saved games hold the tag, so it never changes."""

    def register(component: C) -> C:
        TAGS[component] = tag
        return component

    return register


def tagged(components: Iterable[object]) -> dict[str, Any]:
    """Those of an entity's components that are saved, by their tags."""
    # Sorted, so that equal states give equal bytes whatever order their components came in.
    return dict(sorted((TAGS[type(each)], each) for each in components if type(each) in TAGS))


def untagged(entity: dict[str, Any]) -> tuple[object, ...]:
    """The components again, from what JSON made of them."""
    types = {tag: component for component, tag in TAGS.items() if tag in entity}
    return tuple(msgspec.convert(fields, types[tag]) for tag, fields in entity.items())
