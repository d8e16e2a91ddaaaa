"""The tables of The Descent."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

from roguelike.components.dice_battle import Colour
from roguelike.components.figures import Amount, Percent, Stat
from roguelike.content.dice_battle import (
    Catalogue,
    DiceHeroEntry,
    DiceMonsterEntry,
    FixtureEntry,
    LootEntry,
    MarkEntry,
    PowerEntry,
    RelicEntry,
)
from roguelike.content.entries import Line, Name, require_distinct, unknown
from roguelike.content.events import (
    EFFECTS,
    EventEntry,
    OwnEvents,
    require_playable,
)
from roguelike.content.fighters import require_stats
from roguelike.content.items import MOST_OWN_ITEMS, RiddleEntry, with_hotkeys
from roguelike.content.room_looks import MoodName
from roguelike.content.rooms import RoomTable
from roguelike.content.rules import Bundles, FloorTerms, Packs, RestRules, StairRules, TorchRules
from roguelike.content.tables import load_table, with_additions
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Tables
from roguelike.text.prose import plural

HERO_STATS = ("initiative", "agility", "strength", "sanity")
MONSTER_STATS = ("initiative",)
EVENT_EFFECTS = (*EFFECTS, "full_health", "treasure", "torch", "monsters")


class Rooms(Struct, frozen=True):
    """So many rooms of a floor. Each is dealt one danger and one reward, without repeats."""

    count: Amount = 1
    kind: Literal["empty", "monster", "trap", "obstacle", "secret", "locked", "exit", "boss"] = (
        "empty"
    )
    danger: Bundles = ((),)
    reward: Bundles = ((),)
    is_prize: bool = False
    """Whether they go where a shape has a `*`, and not a `.`."""


class Shape(Struct, frozen=True):
    """The rooms and doors of a floor, drawn as a map is."""

    name: Name
    drawing: Annotated[str, Meta(pattern=r"\A[-|@B*. \n]*\Z", max_length=1000)]

    def cells(self, symbol: str) -> list[Cell]:
        """Where the rooms with this symbol are."""
        lines = self.drawing.splitlines()[::2]
        return [
            (x, y) for y, row in enumerate(lines) for x, s in enumerate(row[::2]) if s == symbol
        ]

    def doors(self) -> Iterator[tuple[Cell, Cell]]:
        for y, line in enumerate(self.drawing.splitlines()):
            for x, symbol in enumerate(line):
                if symbol in "-|":
                    yield (x // 2, y // 2), ((x + 1) // 2, (y + 1) // 2)


class FloorEntry(Struct, frozen=True):
    name: Line
    about: Line
    mood: MoodName
    multiplier: Stat
    """Of the treasure that is carried out from its end. It is 0 on a map, which banks nothing."""
    ambushes: Packs
    end: Rooms
    rooms: tuple[Rooms, ...]
    is_house: bool = False
    """Whether its rooms are named and furnished as the mansion's are."""
    depth: Stat = 0
    """From 1. Without it, the floor lies below the one before it in the table."""
    ambience: Name = "depths"
    dark_health: Stat = 0
    """What its boss gains for each new room, rest or flight once the torch is out."""
    torch: Annotated[int, Meta(ge=0)] = 0
    """How many rooms the torch lights on it, if that differs from floor to floor."""

    @property
    def prizes(self) -> str:
        """What its rooms are sure to hold, before the boss: "3 reliquaries, 2 forges"."""
        groups = [group for group in self.rooms if len(group.reward) == 1]
        sure = [name for group in groups for name in group.reward[0] * group.count]
        counts = {name: sure.count(name) for name in sure if name in ("reliquary", "forge")}
        return ", ".join(f"{n} {name if n == 1 else plural(name)}" for name, n in counts.items())


class DescentRest(Struct, frozen=True):
    heals: Amount
    first: Percent
    each_next: Annotated[int, Meta(ge=0, le=99)]
    least: Annotated[int, Meta(ge=1, le=100)]
    stair: Stat


class Hardship(Struct, frozen=True, omit_defaults=True):
    """What one difficulty adds to those before it. Each number is added to the table's own."""

    name: Line
    about: Line
    price_percent: int = 0
    hero_health: int = 0
    patience: int = 0
    great_blows: int = 0
    boss_heals: int = 0
    long_battle: int = 0
    is_unwary: bool = False
    mark_on_highest: dict[Colour, Name] = {}
    bodyguards: tuple[Name, ...] = ()


class DescentAdditions(Struct, frozen=True):
    """What a map may bring of its own."""

    monsters: Annotated[tuple[DiceMonsterEntry, ...], Meta(max_length=60)] = ()
    relics: Annotated[tuple[RelicEntry, ...], Meta(max_length=60)] = ()
    marks: Annotated[tuple[MarkEntry, ...], Meta(max_length=20)] = ()
    events: OwnEvents = ()
    loot: Annotated[tuple[LootEntry, ...], Meta(max_length=MOST_OWN_ITEMS)] = field(
        default=(), name="items"
    )


class DescentRules(Struct, frozen=True):
    choices: Amount
    rest: DescentRest
    heroes: tuple[DiceHeroEntry, ...]
    kits: tuple[PowerEntry, ...]
    monsters: tuple[DiceMonsterEntry, ...]
    relics: tuple[RelicEntry, ...]
    loot: tuple[LootEntry, ...]
    fixtures: tuple[FixtureEntry, ...]
    events: tuple[EventEntry, ...]
    floors: Annotated[tuple[FloorEntry, ...], Meta(min_length=1)]
    hardships: tuple[Hardship, ...]
    marks: tuple[MarkEntry, ...] = ()
    shapes: tuple[Shape, ...] = ()
    torch: TorchRules | None = None
    """With a torch, each floor is seen whole from its start."""
    most_relics: Amount | None = None
    deals_refused_relics: bool = True
    riddles: tuple[RiddleEntry, ...] = ()
    """Only a game from version 1.1 has secret rooms, and these for them."""
    house: RoomTable | None = None

    def __post_init__(self) -> None:
        require_stats("heroes", self.heroes, HERO_STATS)
        require_stats("monsters", self.monsters, MONSTER_STATS)
        placed = (*self.monsters, *self.loot, *self.fixtures, *self.events)
        require_distinct("the table", (*placed, *self.relics))
        require_distinct("the table", (*self.kits, *self.relics, *self.marks))
        monsters = [monster.name for monster in self.monsters]
        for monster in self.monsters:
            if form := monster.second_form:
                _require_known(f'monsters "{monster.name}"', (form.entry, *form.calls), monsters)
        for fixture in self.fixtures:
            wares = fixture.pedlar.wares if fixture.pedlar else ()
            _require_known(f'fixtures "{fixture.name}"', wares, [each.name for each in self.loot])
        named = (*self.loot, *self.fixtures, *self.relics, *self.monsters)
        require_playable(self.events, HERO_STATS, named, EVENT_EFFECTS)
        for floor in self.floors:
            place = f'floors "{floor.name}"'
            _require_known(place, (name for pack in floor.ambushes for name in pack), monsters)
            bundles = (
                b for rooms in (floor.end, *floor.rooms) for b in rooms.danger + rooms.reward
            )
            _require_known(place, (n for b in bundles for n in b), [each.name for each in placed])
            for shape in self.shapes:
                _require_fit(floor, shape)
        marks = [mark.name for mark in self.marks]
        for hardship in self.hardships:
            _require_known(f'hardships "{hardship.name}"', hardship.mark_on_highest.values(), marks)
            _require_known(f'hardships "{hardship.name}"', hardship.bodyguards, monsters)
        _require_known("kits", (kit.hero for kit in self.kits), [h.name for h in self.heroes])
        for hero in self.heroes:
            used = (side.mark for die in hero.own_dice for side in die.sides if side.mark)
            _require_known(f'heroes "{hero.name}"', used, marks)
            if all(kit.opens_at for kit in self.kits_of(hero.name)):
                raise ValueError(f"kits: the {hero.name} needs one that is open from the start")

    def kits_of(self, hero: str) -> list[PowerEntry]:
        return [kit for kit in self.kits if kit.hero == hero]

    @property
    def catalogue(self) -> Catalogue:
        return Catalogue(
            {entry.name: entry for entry in self.monsters},
            {entry.name: entry for entry in self.loot},
            {entry.name: entry for entry in self.fixtures},
            {entry.name: entry for entry in self.events},
            self.riddles,
            {entry.name: entry for entry in self.marks},
            {entry.name: entry for entry in self.relics},
        )

    @property
    def stair_rules(self) -> StairRules:
        rest, monsters, floors = self.rest, self.catalogue.monsters, []
        for number, floor in enumerate(self.floors, 1):
            ambushes = [[monsters[name] for name in pack] for pack in floor.ambushes]
            resting = RestRules(rest.heals, rest.each_next, 0, ambushes, rest.least)
            floors.append(
                FloorTerms(
                    floor.name,
                    floor.about,
                    floor.depth or number,
                    floor.multiplier,
                    resting,
                    floor.dark_health,
                    floor.torch or (self.torch.rooms if self.torch else 0),
                )
            )
        return StairRules(floors, rest.stair, rest.first)


def _require_fit(floor: FloorEntry, shape: Shape) -> None:
    prizes = sum(rooms.count for rooms in floor.rooms if rooms.is_prize)
    wanted = {"@": 1, "B": 1, "*": prizes, ".": sum(rooms.count for rooms in floor.rooms) - prizes}
    for symbol, count in wanted.items():
        if (drawn := len(shape.cells(symbol))) != count:
            raise ValueError(
                f'shapes "{shape.name}": it has {drawn} of "{symbol}", '
                f"and {floor.name} needs {count}"
            )


def _require_known(place: str, names: Iterable[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{place}: {unknown(name, 'entry', known)}")


@cache
def descent_rules() -> DescentRules:
    rules = load_table("descent.toml", DescentRules)
    return structs.replace(rules, house=load_table("mansion-rooms.toml", RoomTable))


def descent_rules_with(tables: Tables) -> DescentRules:
    """The rules for a map that has these tables of its own."""
    if not tables:
        return descent_rules()
    rules = with_additions(descent_rules(), DescentAdditions, tables)
    return structs.replace(rules, loot=with_hotkeys(rules.loot, descent_rules().loot))
