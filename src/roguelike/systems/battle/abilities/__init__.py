"""One ability a file. A system that is put here runs in every battle, and needs no listing."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from roguelike.components.battle import Attack
from roguelike.world import System


def _systems() -> Iterator[System]:
    for name in sorted(file.name for file in iter_modules(__path__, f"{__name__}.")):
        for value in vars(import_module(name)).values():
            if isinstance(value, type) and issubclass(value, System) and value.__module__ == name:
                yield value()


_ALL = tuple(_systems())
BEFORE_THE_ROLL = tuple(system for system in _ALL if Attack in system.wakes_on)
"""Those that wake on an `Attack`, and so may change or cancel it."""
AFTER_THE_ROLL = tuple(system for system in _ALL if Attack not in system.wakes_on)
"""The others. They run before any wound is taken, and so may add or change one."""
