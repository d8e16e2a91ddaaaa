"""How components are saved: as JSON, each under a stable name called its tag."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any, TypeVar

from msgspec import Raw, Struct, json

C = TypeVar("C", bound=type)

TAGS: dict[type, str] = {}
_COMPONENTS: dict[str, type] = {}
_ENTITIES = json.Decoder(list[dict[str, Raw]])
NO_ENTITIES = b"[]"

Components = dict[type, Any]
"""The components of one entity, by their types."""


def saved(tag: str) -> Callable[[C], C]:
    """Marks a component that outlasts an action. Saved games hold the tag, so it never changes."""

    def register(component: C) -> C:
        if tag in _COMPONENTS:
            raise ValueError(f'The tag "{tag}" is taken by {_COMPONENTS[tag].__name__}.')
        TAGS[component], _COMPONENTS[tag] = tag, component
        return component

    return register


def encode_entities(entities: Iterable[Iterable[object]]) -> bytes:
    """The saved components of each entity as JSON, by their tags."""
    # Sorted, so that equal states give equal bytes whatever order their components came in.
    tagged = [
        dict(sorted([(TAGS[type(each)], each) for each in components if type(each) in TAGS]))
        for components in entities
    ]
    return json.encode(tagged)


def decode_entities(encoded: bytes | Raw) -> list[list[object]]:
    """New components for each entity. Damaged data raises `ValueError` or `KeyError`."""
    return [
        [json.decode(fields, type=_COMPONENTS[tag]) for tag, fields in entity.items()]
        for entity in _ENTITIES.decode(encoded)
    ]


def by_type(components: Iterable[object]) -> Components:
    return {type(component): component for component in components}


def unshared(component: object) -> object:
    """A deep copy of a component, or the component itself if it is frozen and so never changes."""
    kind = type(component)
    if issubclass(kind, Struct) and kind.__struct_config__.frozen:
        return component
    # Encoding and decoding is many times quicker than `deepcopy`.
    return json.decode(json.encode(component), type=kind) if kind in TAGS else deepcopy(component)
