"""What happens to the hero's belongings and health."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Message, called
from roguelike.prose import listed, some


class PickedUp(Message, frozen=True):
    kind = "loot"
    thing: Identity
    count: int
    points: int

    @property
    def text(self) -> str:
        what = some(self.count, self.thing.kind) if self.count > 1 else called(self.thing)
        if self.points:
            return f"You pick up {what}, worth {self.points}."
        return f"You pick up {what}. {self.thing.about}".rstrip()


class Used(Message, frozen=True):
    kind = "use"
    thing: Identity
    changes: tuple[tuple[str, int], ...]
    """Each stat that it changed, with its new value."""

    @property
    def text(self) -> str:
        changes = [f"your {stat} is now {value}" for stat, value in self.changes]
        return f"You use {called(self.thing)}{f': {listed(changes)}' if changes else ''}."


class HealthShown(Message, frozen=True):
    kind = "health"
    now: int
    full: int

    @property
    def text(self) -> str:
        return f"Your health is {self.now} of {self.full}."


class ItemsShown(Message, frozen=True):
    kind = "items"
    items: tuple[tuple[str, int, str], ...]
    """Each stack's name, count and note."""

    @property
    def text(self) -> str:
        stacks = (
            name + (f" x{count}" if count > 1 else "") + (f" ({note})" if note else "")
            for name, count, note in self.items
        )
        return f"Your items: {listed(stacks) if self.items else 'none'}."
