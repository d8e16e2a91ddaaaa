"""The entries for the heroes and monsters of a dungeon."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import prod
from typing import TYPE_CHECKING, ClassVar

from roguelike.components.battle import Ability
from roguelike.components.figures import MOST_DICE
from roguelike.components.items import Weapon
from roguelike.components.tags import TAGS
from roguelike.content.entries import Fault, NameableEntry, require_distinct, with_fields_for
from roguelike.dice.odds import chance_to_beat
from roguelike.text.prose import listed

LARGEST_FIGHT = 1000
"""The `fight_size` up to which the forecast is quick."""
NEGLIGIBLE_CHANCE = 0.01
"""A chance below this is as good as none."""
HERO_KEYS = tuple(
    tag.replace(" ", "_")
    for kind, tag in TAGS.items()
    if issubclass(kind, Ability) and kind.heroes_only
)
"""The keys of the abilities that no monster can have."""

if TYPE_CHECKING:
    _WithAbilities = NameableEntry
else:
    _WithAbilities = with_fields_for(Ability, NameableEntry)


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


def stat_faults(entry: FighterEntry, stats: Sequence[str]) -> Iterator[Fault]:
    if set(entry.stats) != set(stats):
        strange = [stat for stat in entry.stats if stat not in stats][:1]
        advice = f"Write it like stats = {{ {', '.join(f'{stat} = 3' for stat in stats)} }}."
        yield Fault(("stats", *strange), f"the stats must be {listed(stats)}", advice)
    for stat, value in entry.stats.items():
        if not 1 <= value <= MOST_DICE:
            yield Fault(("stats", stat), f"must be 1 to {MOST_DICE}")


def monster_faults(entry: FighterEntry, stats: Sequence[str]) -> Iterator[Fault]:
    yield from stat_faults(entry, stats)
    for key in HERO_KEYS:
        if getattr(entry, key) is not None:
            yield Fault((key,), "only a hero can have this", "Take it out.")


def require_stats(table: str, entries: Sequence[FighterEntry], stats: Sequence[str]) -> None:
    _require(table, entries, partial(stat_faults, stats=stats))


def require_monsters(entries: Sequence[FighterEntry], stats: Sequence[str]) -> None:
    _require("monsters", entries, partial(monster_faults, stats=stats))


def _require(
    table: str, entries: Sequence[FighterEntry], faults: Callable[[FighterEntry], Iterator[Fault]]
) -> None:
    require_distinct(table, entries)
    for entry in entries:
        for steps, cause, _ in faults(entry):
            raise ValueError(f'{table} "{entry.name}", {steps[-1]}: {cause}')


def fight_size(monsters: Sequence[FighterEntry]) -> int:
    """The number of combinations of these monsters' health. The forecast solves each of them."""
    states: dict[str, int] = {}
    for monster in monsters:
        states[monster.name] = states.get(monster.name, 1) + monster.full_health
    return prod(states.values())


def stalemate_faults(monster: FighterEntry, heroes: Sequence[FighterEntry]) -> Iterator[Fault]:
    for hero in heroes:
        if max(_chance_to_hit(hero, monster), _chance_to_hit(monster, hero)) < NEGLIGIBLE_CHANCE:
            cause = (
                f"this and the {hero.name} would hardly ever hit each other, so no fight would end"
            )
            advice = f"Lower its {monster.defence_stat}, or raise its attack."
            yield Fault(("stats", monster.defence_stat), cause, advice)
            return


def is_untouchable(monster: FighterEntry, heroes: Sequence[FighterEntry]) -> bool:
    """Whether none of the heroes, as they set out, would hit it once in 100 attacks."""
    return all(_chance_to_hit(hero, monster) < NEGLIGIBLE_CHANCE for hero in heroes)


def _chance_to_hit(attacker: FighterEntry, target: FighterEntry) -> float:
    return chance_to_beat(attacker.stats["attack"], target.stats[target.defence_stat])
