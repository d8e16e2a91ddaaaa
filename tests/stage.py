"""A few entities and scripted dice, for testing one system alone."""

from collections import Counter
from dataclasses import replace

import esper
import numpy as np
from msgspec import structs

from roguelike.components.battle import Fighter, Monster
from roguelike.components.exploration import Floors, InRoom
from roguelike.components.figures import Health, Identity, Player, Position, Stats
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.components.items import Carried
from roguelike.content.rules import EventStock, FloorTerms, RestRules, StairRules
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import reveal
from roguelike.ecs.systems import run_systems
from roguelike.ecs.world import GAME, ActionState, add_to_game, create_game_entity, the
from roguelike.grid.layout import Kind, Layout, doors_between_neighbours
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.run.table import run_rules
from roguelike.view import Attempt

KINDS = dict(zip("#.SMT?BOK!LX", Kind, strict=True))


def sketch(*rows, mode="keep", details=None):
    """A layout from rows of map symbols, where rooms side by side are joined and `#` is rock."""
    kinds = np.array([[KINDS.get(symbol, Kind.EMPTY) for symbol in row] for row in rows], np.uint8)
    start = next(((row.index("@"), y) for y, row in enumerate(rows) if "@" in row), None)
    return Layout(mode, kinds, doors_between_neighbours(kinds), start, details=details or {})


class ScriptedDice(Dice):
    """Falls as told: a tuple of faces for each pool, and a number for each `below` or `d100`."""

    def __init__(self):
        super().__init__(seed=0)
        self.script, self.fallen = [], []

    def d6(self, count):
        faces = self.script.pop(0)
        assert len(faces) == count, f"{count} dice were rolled, not {len(faces)}"
        self.fallen.append(faces)
        return faces

    def below(self, limit):
        number = self.script.pop(0)
        assert 0 <= number < limit
        return number

    def d100(self):
        self.fallen.append((self.script[0],))
        return self.script.pop(0)


class Stage:
    """A world of three by three empty rooms with Dungeon Keep's rules, and nobody in it yet."""

    def __init__(self):
        create_game_entity(Dice(0), sketch("...", "...", "..."), keep_rules())
        self.dice = ScriptedDice()
        esper.add_component(GAME, self.dice, type_alias=Dice)
        keep = keep_rules()
        add_to_game(keep.kind_stock, keep.rest_rules, keep.avoid, run_rules().frequency_stock)
        add_to_game(EventStock.of((), keep.items))

    def map(self, *rows, visited=(), details=None, **more):
        """Replaces the map with a `sketch`. `more` sets other fields of its `Layout`."""
        layout = replace(sketch(*rows, details=details), **more)
        # A boss room is locked, as in a keep, though these sketches leave its key out.
        vars(layout)["has_boss_key"] = True
        explored = ExploredMap(layout, *np.zeros((4, layout.height, layout.width), np.uint8))
        esper.add_component(GAME, explored)
        for explored.visits, cell in enumerate(visited, 1):
            reveal(explored, cell, layout.kind(cell), RoomMemory(explored.visits))
        return explored

    def floors(self):
        """Makes each row a floor, walked from west to east. The first leads to both the others."""
        rest = the(RestRules)
        floors = [
            FloorTerms("the cellars", "Damp.", 1, 1, rest, dark_health=2, torch=8),
            FloorTerms("the house", "Dusty.", 2, 2, structs.replace(rest, heals=1), 3, torch=6),
            FloorTerms("the crypt", "Cold.", 2, 3, structs.replace(rest, heals=2), 4, torch=5),
        ]
        starts, ends = ((0, 0), (0, 1), (0, 2)), ((2, 0), (2, 1), (2, 2))
        add_to_game(Floors(starts, ends), StairRules(floors, heals=3, first_rest=90))

    def roll(self, *script):
        self.dice.script += script

    def hero(self, *more, at=(1, 1), previous=None, health=(5, 5), **stats):
        identity = Identity("Ada", "knight", "knight", player=True)
        return _fighter(identity, health, stats, Player(), Position(at, previous), *more)

    def monster(self, name="orc", *more, health=(3, 3), **stats):
        identity = Identity(name, name.rstrip(" 123456"), name)
        return _fighter(identity, health, stats, Monster(), InRoom(), *more)

    def thing(self, name, *more):
        return esper.create_entity(Identity(name, name, name), InRoom(), *more)

    def carried(self, name, *more, count=1):
        return esper.create_entity(Identity(name, name, name), Carried(count), *more)

    @staticmethod
    def refusal(system, actor, words):
        """Why a system refuses what was typed, such as "go north", or "" if it does not."""
        verb, _, target = words.partition(" ")
        return system.refusal(actor, Attempt(verb, target))

    def run(self, systems):
        """Runs whole passes, and gives all the messages so far."""
        the(ActionState).messages = run_systems(systems)
        return self.messages

    def check_messages(self):
        """Every die that fell was shown, and every message can be told."""
        rolls = [roll for message in self.messages for roll in message.dice]
        assert not Counter(self.dice.fallen) - Counter(roll.faces for roll in rolls)
        assert all(roll.who and roll.stat for roll in rolls)
        assert all(message.who and "None" not in message.text for message in self.messages)

    @property
    def messages(self):
        return the(ActionState).messages

    @property
    def told(self):
        """The text of each message so far."""
        return [message.text for message in self.messages]

    @property
    def queued(self):
        return the(ActionState).queued


def _fighter(identity, health, stats, *more):
    stats = Stats({"initiative": 1, "attack": 1, "agility": 1} | stats)
    fighter = Fighter("initiative", "agility")
    return esper.create_entity(identity, stats, Health(*health), fighter, *more)
