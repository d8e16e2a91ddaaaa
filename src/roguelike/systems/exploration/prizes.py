"""The prize of a secret room whose map does not place one.

It is chosen when the riddle is solved, so it suits the hero in whatever order the rooms are found.
Games from version 1.1 and earlier lack `prizes_suit_the_hero`, and deal each room its prize.
"""

from collections.abc import Iterator
from itertools import chain, repeat

import esper

from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import RiddleSolved, WonPrizes
from roguelike.components.items import Collect, Loot
from roguelike.content.entries import named
from roguelike.content.items import ItemEntry
from roguelike.content.rules import KindStock
from roguelike.dice.rolls import Dice
from roguelike.ecs.systems import System, signal
from roguelike.ecs.world import each, maybe, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.systems.items.inventory import unmet_need
from roguelike.systems.spawning import spawn_things


class PrizeSystem(System):
    """Gives the next prize for a solved riddle, unless the room has one of its own."""

    wakes_on = (RiddleSolved,)

    def process(self) -> None:
        for hero, (position, _solved) in each(Position, RiddleSolved):
            if draws_its_prize(position.cell):
                prize = next(prizes_to_come(hero))
                won = {*_won_by(hero), *(item.name for item in prize)}
                esper.add_component(hero, WonPrizes(tuple(sorted(won))))
                spawn_things(prize, Loot())
                signal(hero, Collect())


def draws_its_prize(cell: Cell) -> bool:
    """Whether this is a secret room that holds no prize until its riddle is solved."""
    layout = the(ExploredMap).layout
    is_open = layout.kind(cell) is Kind.SECRET and layout.detail(cell).contents is None
    return is_open and the(KindStock).choices.prizes_suit_the_hero


def prizes_to_come(hero: int) -> Iterator[list[ItemEntry]]:
    """What each further right answer would win: the legendary items, and then supplies.

    Items that the hero can use now come first, then those that need a higher stat, and last those
    that are for another hero.
    """
    stock, won = the(KindStock), _won_by(hero)
    shuffled = the(Dice).apart("prizes").shuffled(unplaced_prizes())
    left = [item for item in shuffled if item.name not in won]
    left.sort(key=lambda item: bool(unmet_need(hero, item.needs_stat)))
    left.sort(key=lambda item: bool(unmet_need(hero, item.needs_talent)))
    supplies = [named(stock.items, name) for name in stock.choices.spare_prize]
    return chain(([item] for item in left), repeat(supplies))


def unplaced_prizes() -> list[ItemEntry]:
    """The legendary items that the map has put in no room."""
    placed = the(ExploredMap).layout.placed
    legendary = [item for item in the(KindStock).items if item.found_in == "secret"]
    return [item for item in legendary if item.name not in placed]


def _won_by(hero: int) -> tuple[str, ...]:
    return (maybe(hero, WonPrizes) or WonPrizes()).names
