"""Dataclasses that cost less to make, to fill and to copy."""

from collections.abc import Callable
from copy import copy
from dataclasses import fields, make_dataclass
from functools import partial
from typing import Any, TypeVar, cast

T = TypeVar("T")


def later(work: Callable[..., T], *arguments: Any) -> T:
    """Stands for a value in a field that `may_wait`, until somebody reads that field."""
    return cast(T, partial(work, *arguments))


def may_wait(*names: str) -> Callable[[type[T]], type[T]]:
    """Lets these fields of a dataclass with slots take a value that is worked out `later`.

    It is for what grows with the length of a game, and is seldom read.
    """

    def allow(dataclass: type[T]) -> type[T]:
        for name in names:
            slot = getattr(dataclass, name)
            setattr(dataclass, name, property(partial(_worked_out, slot), slot.__set__))
        return dataclass

    return allow


def _worked_out(slot: Any, owner: object) -> object:
    if isinstance(value := slot.__get__(owner), partial):
        slot.__set__(owner, value := value())
    return value


def unshared(value: T) -> T:
    """A shallow copy of a dataclass that can be changed. Anything else stays as it is."""
    kind: Any = type(value)
    params = getattr(kind, "__dataclass_params__", None)
    if params is None or params.frozen:
        return value
    copied: T = kind(*map(value.__getattribute__, kind.__match_args__))
    return copied


def maker_of(frozen: type[T]) -> type[T]:
    """Takes the same arguments as a frozen dataclass with slots, and gives the same instance.

    Such a class sets each field through `object.__setattr__`, which is most of what a view would
    cost. This fills an unfrozen twin, which then takes on the frozen class.
    """

    def freeze(twin: object) -> None:
        twin.__class__ = frozen

    own = [(each.name, each.type, copy(each)) for each in fields(cast(Any, frozen))]
    hooks = {"__post_init__": freeze}
    return make_dataclass(frozen.__name__, own, namespace=hooks, slots=True, eq=False, repr=False)
