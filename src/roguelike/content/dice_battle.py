"""The entries for the heroes, monsters, powers and relics of a game with dice battles."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, field

from roguelike.components.battle import Boss
from roguelike.components.dice_battle import (
    BlowDice,
    Colour,
    DicePool,
    Face,
    Hazard,
    OwnDie,
    Power,
    Relentless,
    Side,
    Unwary,
)
from roguelike.components.exploration import Oil, ShutIn, Stair
from roguelike.components.hazards import Obstacle, Trap
from roguelike.components.items import Treasure
from roguelike.components.relics import Forge, Mark, Relic, RelicPart, Reliquary, When
from roguelike.components.trade import Pedlar
from roguelike.components.traits import Fleeting, Gathering, SecondForm, SetBlows, Trait, WindUp
from roguelike.content.entries import Entry, Name, components_of, with_fields_for
from roguelike.content.events import EventEntry
from roguelike.content.fighters import FighterEntry
from roguelike.content.items import ItemEntry, RiddleEntry
from roguelike.text.prose import listed

Banked = Annotated[int, Meta(ge=0)]
_WrittenSides = Annotated[tuple[Face | Side, ...], Meta(min_length=6, max_length=6)]
_MOMENTS_OF_A_DIE = (
    "place",
    "match",
    "strike",
    "killing strike",
    "parry",
    "exact parry",
    "spare parry",
)


class _Combatant(FighterEntry, kw_only=True, frozen=True):
    initiative_stat = defence_stat = "initiative"

    health: Annotated[int, Meta(ge=1, le=999)]

    @property
    def full_health(self) -> int:
        return self.health


if TYPE_CHECKING:

    class _WithTraits(_Combatant, kw_only=True, frozen=True):
        wind_up: WindUp | None = None
        second_form: SecondForm | None = None
        set_blows: SetBlows | None = None
        gathering: Gathering | None = None
        fleeting: Fleeting | None = None

    class _WithParts(Entry, kw_only=True, frozen=True):
        when: When | None = None

else:
    _WithTraits, _WithParts = with_fields_for(Trait, _Combatant), with_fields_for(RelicPart)


class DiceHeroEntry(_Combatant, kw_only=True, frozen=True):
    """A hero."""

    dice_pool: DicePool
    dice: dict[Colour, _WrittenSides] = field(default_factory=dict)
    """Its own dice. A side with no mark is written as its face."""
    unwary: Unwary | None = None

    @property
    def own_dice(self) -> tuple[OwnDie, ...]:
        return tuple(
            OwnDie(colour, tuple(sorted(Side(s) if isinstance(s, int) else s for s in sides)))
            for colour, sides in self.dice.items()
        )


class DiceMonsterEntry(_WithTraits, kw_only=True, frozen=True):
    blow_dice: BlowDice
    relentless: Relentless | None = None
    boss: Boss | None = None
    hazard: Hazard | None = None


class PowerEntry(_WithParts, kw_only=True, frozen=True):
    hero: Name
    power: Power
    opens_at: Banked = 0
    """The banked treasure that a saved character needs for it."""


class RelicEntry(_WithParts, kw_only=True, frozen=True):
    relic: Relic
    opens_at: Banked = 0

    @property
    def gives(self) -> str:
        return "relic"

    def __post_init__(self) -> None:
        # Limiting these relics to once a round makes sure that every round ends.
        prolongs = any(
            isinstance(part, RelicPart) and part.prolongs for part in components_of(self)
        )
        is_rare = self.when and (self.when.once or self.when.moment in ("battle", "round"))
        if prolongs and not is_rare:
            raise ValueError("a relic that gives dice or rerolls needs `once = true` in `when`")


class MarkEntry(_WithParts, kw_only=True, frozen=True):
    """No mark can make a round endless, since the dice that one may give have no marks."""

    mark: Mark

    def __post_init__(self) -> None:
        if self.when and self.when.moment not in _MOMENTS_OF_A_DIE:
            raise ValueError(f"a mark's moment must be {listed(_MOMENTS_OF_A_DIE, 'or')}")


class LootEntry(ItemEntry, kw_only=True, frozen=True):
    treasure: Treasure | None = None
    reliquary: Reliquary | None = None
    oil: Oil | None = None

    @property
    def gives(self) -> str:
        """What it is good for, in a word."""
        use = _first_held({"relic": self.reliquary, "healing": self.healing, "torch": self.oil})
        return use or ("" if self.treasure else "key")


class FixtureEntry(Entry, kw_only=True, frozen=True):
    trap: Trap | None = None
    obstacle: Obstacle | None = None
    pedlar: Pedlar | None = None
    stair: Stair | None = None
    shut_in: ShutIn | None = None
    forge: Forge | None = None

    @property
    def gives(self) -> str:
        """What it is good for, in a word."""
        return _first_held({"side": self.forge, "wares": self.pedlar})


def _first_held(components: Mapping[str, object]) -> str:
    return next((word for word, component in components.items() if component is not None), "")


class Catalogue(Struct, frozen=True, eq=False):
    """All that a map or a rule may name, by where it is put."""

    monsters: Mapping[str, DiceMonsterEntry]
    loot: Mapping[str, LootEntry]
    fixtures: Mapping[str, FixtureEntry]
    events: Mapping[str, EventEntry]
    riddles: Sequence[RiddleEntry]
    marks: Mapping[str, MarkEntry]
    relics: Mapping[str, RelicEntry]


class RelicRules(Struct, frozen=True):
    relics: Sequence[RelicEntry]
    """Those that reliquaries and pedlars are dealt."""
    choices: int
    """How many a reliquary holds."""
    most: int | None
    """How many the hero can carry."""
    deals_again: bool
    """Whether those that are refused go back into the deck."""
    on_top: frozenset[str]
    """The names of the relics and marks that are dealt before any other: a map's own."""
