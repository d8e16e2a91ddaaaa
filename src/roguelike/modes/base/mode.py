"""What a game must supply to run on the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from roguelike.components.game import Ending, ExploredMap
from roguelike.ecs.fog import whole_map
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System
from roguelike.ecs.world import the
from roguelike.modes.base.description import Description
from roguelike.systems.items.inventory import treasure_carried
from roguelike.view import FoggedMap, Revealed, View


class Mode(ABC):
    """One of the games. It holds no state: its methods work on the active world."""

    description: ClassVar[Description]
    rules_type: ClassVar[type]
    """The type of its table. A game carries its own copy, so retuning never changes a save."""
    systems: ClassVar[tuple[System, ...]]
    """In the order in which they run."""

    set_up: Callable[..., None]
    """Takes the game's `Dice` and its options, and fills an empty world. A `map` is a `Layout`."""

    def add_rules(self) -> None:
        """Gives a new or restored world the unsaved rules that systems read, like `RestRules`."""
        return

    def systems_in_play(self) -> tuple[System, ...]:
        """For a game with several sets of rules, the systems of the set that is being played."""
        return self.systems

    @abstractmethod
    def offers(self, actor: int) -> list[Offer]:
        """What the entity whose turn it is may do."""

    @abstractmethod
    def view(self, actor: int) -> View:
        """What the entity whose turn it is may know."""

    def map_of_all_floors(self, actor: int) -> FoggedMap | None:
        """The view's map, with the other floors that can be walked to."""
        return self.view(actor).map

    def with_previews(self, view: View, offers: list[Offer]) -> View:
        """The view with what each offer will do, in a game that shows that beforehand."""
        return view

    def pass_seat(self, seat: int, bot: bool) -> Message:
        """In a game for several players, gives a seat to the computer or to a person."""
        raise NotImplementedError

    def haul(self, ending: Ending) -> int:
        """The treasure that the game has ended with."""
        return treasure_carried()

    @abstractmethod
    def summary(self, ending: Ending) -> list[str]:
        """What happened in the game that has ended, with the headline first."""

    def is_victory(self, ending: Ending) -> bool:
        """Whether this is the end that a map's `ending` tells of."""
        return bool(ending.winners)

    def revealed(self) -> Revealed:
        """What the game that has ended hid from its players."""
        return Revealed(whole_map(the(ExploredMap)), {}, "")

    def check_restored(self) -> None:
        """Raises `ValueError` if a restored world holds something that its systems cannot play."""
        return
