"""The entries for the heroes and monsters of a dungeon."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from roguelike.components.abilities import Ability
from roguelike.components.figures import MOST_DICE
from roguelike.components.items import Weapon
from roguelike.components.tags import TAGS
from roguelike.content.entries import Entry, components_of, require_distinct, with_fields_for
from roguelike.prose import listed

if TYPE_CHECKING:
    _WithAbilities = Entry
else:
    _WithAbilities = with_fields_for(Ability)


class FighterEntry(_WithAbilities, kw_only=True, frozen=True):
    """A game's own subclass says which of its stats fill the three parts below."""

    health_stat: ClassVar[str]
    initiative_stat: ClassVar[str]
    defence_stat: ClassVar[str]

    stats: dict[str, int]
    weapon: Weapon | None = None

    @property
    def full_health(self) -> int:
        return self.stats[self.health_stat]


def require_stats(table: str, entries: Sequence[FighterEntry], stats: Sequence[str]) -> None:
    require_distinct(table, entries)
    for entry in entries:
        if set(entry.stats) != set(stats):
            raise ValueError(f'{table} "{entry.name}", stats: these must be {listed(stats)}')
        for stat, value in entry.stats.items():
            if not 1 <= value <= MOST_DICE:
                raise ValueError(f'{table} "{entry.name}", {stat}: must be 1 to {MOST_DICE}')


def require_monsters(entries: Sequence[FighterEntry], stats: Sequence[str]) -> None:
    require_stats("monsters", entries, stats)
    for entry in entries:
        for component in components_of(entry):
            if isinstance(component, Ability) and component.heroes_only:
                field = TAGS[type(component)].replace(" ", "_")
                raise ValueError(f'monsters "{entry.name}", {field}: only a hero can have this')
