"""The entries for heroes and monsters, which Dungeon Run and Dungeon Keep share."""

from collections.abc import Sequence
from typing import ClassVar

from roguelike.components.abilities import BrightLight, CriticalHit, ShieldBlock, Talent
from roguelike.components.figures import MOST_DICE
from roguelike.components.items import Weapon
from roguelike.content.entries import Entry, require_distinct
from roguelike.prose import listed


class FighterEntry(Entry, kw_only=True, frozen=True):
    """A game's own subclass says which of its stats fill the three parts below."""

    health_stat: ClassVar[str]
    initiative_stat: ClassVar[str]
    defence_stat: ClassVar[str]

    stats: dict[str, int]
    critical_hit: CriticalHit | None = None
    weapon: Weapon | None = None


class HeroEntry(FighterEntry, kw_only=True, frozen=True):
    shield_block: ShieldBlock | None = None
    bright_light: BrightLight | None = None
    talent: Talent | None = None


def require_stats(table: str, entries: Sequence[FighterEntry], stats: Sequence[str]) -> None:
    require_distinct(table, entries)
    for entry in entries:
        if set(entry.stats) != set(stats):
            raise ValueError(f'{table} "{entry.name}", stats: these must be {listed(stats)}')
        for stat, value in entry.stats.items():
            if not 1 <= value <= MOST_DICE:
                raise ValueError(f'{table} "{entry.name}", {stat}: must be 1 to {MOST_DICE}')
