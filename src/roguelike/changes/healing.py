"""Giving health back."""

from roguelike.components.figures import Health, Identity
from roguelike.messages.traits import Recovered
from roguelike.world import get, report


def heal(entity: int, amount: int) -> None:
    """Restores up to that much to one who still lives, and says so if any was missing."""
    health = get(entity, Health)
    if health.now and (gained := min(amount, health.full - health.now)):
        health.now += gained
        report(Recovered(get(entity, Identity), gained, health.now))
