"""An attack, described once: the systems roll it, and the forecast weighs it."""

from functools import lru_cache

from msgspec import Struct

from roguelike.dice.odds import chance_to_beat

Harm = tuple[float, ...]
"""The chance of each amount of damage, from 0 up."""


class AttackTerms(Struct, frozen=True):
    """It hits if its `dice` total more than the defender's."""

    dice: int
    against: int
    damage: int = 1
    critical: int | None = None
    """The percentage of hits that do `critical_damage`, if that is rolled for."""
    blocked: bool = False
    """Whether the next attack on this defender, and only that one, is cancelled."""

    @property
    def chance(self) -> float:
        return chance_to_beat(self.dice, self.against)

    @property
    def critical_damage(self) -> int:
        return 2 * self.damage


@lru_cache(maxsize=1024)
def harm_of(terms: AttackTerms) -> Harm:
    """What an attack that is not blocked may do."""
    hit, critical = terms.chance, (terms.critical or 0) / 100
    harm = [0.0] * (1 + (terms.critical_damage if critical else terms.damage))
    harm[0] += 1 - hit
    harm[terms.damage] += hit * (1 - critical)
    harm[-1] += hit * critical
    return tuple(harm)
