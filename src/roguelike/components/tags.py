"""The stable names under which components are saved."""

from collections.abc import Callable
from typing import TypeVar

C = TypeVar("C", bound=type)

TAGS: dict[type, str] = {}


def saved(tag: str) -> Callable[[C], C]:
    """Marks a component that outlasts an action. Saved games hold the tag, so it never changes."""

    def register(component: C) -> C:
        TAGS[component] = tag
        return component

    return register
