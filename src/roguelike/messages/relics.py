"""Relics and powers: getting them, and their work."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Message
from roguelike.prose import listed


class Fired(Message, frozen=True):
    kind = "fire"
    source: Identity
    """The relic or the power."""
    effect: str
    """What it does, to follow its name in a sentence."""

    @property
    def text(self) -> str:
        return f"Your {self.source.name} {self.effect}."


class RelicsOffered(Message, frozen=True):
    kind = "relics"
    relics: tuple[Identity, ...]

    @property
    def text(self) -> str:
        if not self.relics:
            return "It is empty."
        return f"It opens. Take one: {listed((f'the {r.name}' for r in self.relics), 'or')}."


class RelicTaken(Message, frozen=True):
    kind = "relic"
    relic: Identity

    @property
    def text(self) -> str:
        return f"You take the {self.relic.name}."
