"""Guests, events and hatches in a sketched house, for testing the mansion."""

from contextlib import contextmanager

import esper
from msgspec import structs

import roguelike
from roguelike.components.events import (
    Event,
    EventOption,
    EventPlacement,
    EventResult,
    Signs,
    StatChange,
    Trial,
)
from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Identity, Player, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap, RoomMemory
from roguelike.components.haunt import TOOLS, Collapse, Guest, Hatch, Haunt, Insane, MansionClock
from roguelike.components.items import Carried, Fact
from roguelike.content.items import PlainItemEntry
from roguelike.content.rules import EventDeck, EventStock, HauntRules
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import reveal
from roguelike.ecs.world import GAME, add_to_game, each, get, maybe, the
from roguelike.grid.layout import Kind
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import MansionRules, mansion_rules
from roguelike.systems.exploration.room_names import name_rooms
from tests.stage import ScriptedDice, sketch

NAMES = ["Agatha", "Basil", "Cleo", "Dmitri", "Elsie", "Felix"]
EVEN_STATS = {"speed": 4, "stamina": 4, "strength": 4, "sanity": 4}
FATAL = StatChange({"sanity": -30})
HARMLESS = StatChange({"sanity": 1})
PERIL = Trial(
    "sanity", 3, EventResult("Passed.", change=HARMLESS), EventResult("Failed.", change=FATAL)
)


def open_house(stage, *rows, visited=(), details=None, **clock):
    """Turns the stage into a mansion that has no events of its own."""
    rules = mansion_rules()
    add_to_game(MansionClock(**clock), EventPlacement(0, ()), EventDeck(rules.events))
    add_to_game(HauntRules(8, rules.haunts), rules.rooms, RoomNames())
    explored = stage.map(*(rows or ["@..", "...", "..."]), visited=visited, details=details)
    name_rooms(visited)
    return explored


def corridor(stage, rooms, explored=None):
    """A mansion of one row of rooms, numbered from 0. Unless some are listed, all are explored."""
    visited = [(x, 0) for x in (range(rooms) if explored is None else explored)]
    return open_house(stage, "@" + "." * (rooms - 1), visited=visited)


def leave_standing(*places):
    """Makes every room of a corridor fall, except these."""
    cells = [(x, 0) for x in places]
    add_to_game(Collapse(0, cells, cells))


def stock_events():
    """Lets events name a rope, a lamp, the hidden item "low tide", and Dungeon Keep's monsters."""
    things = [PlainItemEntry(name=name) for name in ("rope", "lamp")]
    things.append(PlainItemEntry(name="low tide", hidden=Fact()))
    add_to_game(EventStock.of((), things, keep_rules().monsters))


def guest(*more, at=(0, 0), first=(), **stats):
    """The next player at the table. Each stat is 4 and began as 4, unless it is given."""
    seat = len(each(Guest))
    who = Identity(NAMES[seat], NAMES[seat].lower(), "", slot=seat, player=True)
    began, now = Guest(EVEN_STATS | dict(first)), Stats(EVEN_STATS | stats)
    return esper.create_entity(who, Player(), began, now, Position(at), *more)


def tool(use, seat=0):
    """A tool in a player's hands, named after its use."""
    return esper.create_entity(Identity(use, use, "", "A tool."), Carried(seat=seat), TOOLS[use])


def sure(label="Go on", needs="", **effects):
    """A way to meet an event that takes no roll."""
    return EventOption(label, sure=EventResult("Done.", **effects), needs=needs)


def event(*more, at=(0, 0), name="a draught"):
    who = Identity(name, name, "candle", "It is cold.")
    return esper.create_entity(who, Event(), Position(at), *more)


def hatch(at):
    return esper.create_entity(Hatch(), Position(at))


def stats_of(entity):
    return get(entity, Stats).values


def kinds(messages):
    return [message.kind for message in messages]


def ids(offers):
    return [offer.action.id for offer in offers]


def places_of(component):
    """The rooms of a corridor where something with this component lies."""
    return sorted(place.cell[0] for _, (place, _thing) in each(Position, component))


def ending():
    return maybe(GAME, Ending)


class Scene:
    """A whole game, arranged as a test needs it: one long corridor, and dice that fall as told."""

    def __init__(self, at, *, events=(), hatches=(), insane=None, so_far=0, turn=0, **options):
        """`at` has each seat's place along the corridor, and `events` maps a place to an effect."""
        options = {"map": sketch("@" + "." * 19, mode="mansion"), "seed": 1} | options
        game = roguelike.new_game("mansion", players=NAMES[: len(at)], **options)
        with game._world:
            for dealt, _ in (*each(Event), *each(Carried)):
                esper.delete_entity(dealt, immediate=True)
            for _, signs in each(Signs):
                signs.rooms.clear()
            esper.add_component(GAME, EventPlacement(0, ()))
            esper.add_component(GAME, MansionClock(events=so_far, last_sane_seat=turn))
            guests = [entity for entity, _ in each(Guest)]
            for entity, x in zip(guests, at, strict=True):
                esper.add_component(entity, Position((x, 0)))
                esper.add_component(entity, Stats(dict(EVEN_STATS)))
                reveal(the(ExploredMap), (x, 0), Kind.EMPTY, RoomMemory(0))
            esper.add_component(guests[turn], esper.remove_component(guests[0], Turn))
            for x, effect in dict(events).items():
                event(effect, at=(x, 0))
            for x in hatches:
                hatch((x, 0))
            if insane is not None:
                esper.add_component(guests[insane], Insane())
                esper.add_component(GAME, Haunt(1, name=options.get("haunt", "hatches")))
                the(MansionClock).events = 8
        self.game = roguelike.restore(game.snapshot())

    @contextmanager
    def edited(self):
        """Opens the world for changes, and gives the players by seat."""
        with self.game._world:
            yield [entity for entity, _ in each(Guest)]
        self.game = roguelike.restore(self.game.snapshot())

    def set_stats(self, seat, **stats):
        with self.edited() as guests:
            stats_of(guests[seat]).update(stats)

    def give(self, seat, *uses):
        """Puts tools in a player's hands, each named after its use."""
        with self.edited():
            for use in uses:
                tool(use, seat)

    def put(self, seat, x):
        with self.edited() as guests:
            esper.add_component(guests[seat], Position((x, 0)))
            reveal(the(ExploredMap), (x, 0), Kind.EMPTY, RoomMemory(0))

    def explore(self, *places):
        with self.edited():
            for x in places:
                reveal(the(ExploredMap), (x, 0), Kind.EMPTY, RoomMemory(0))

    def sit_out(self, count=1):
        """Ends the next turns without a step, and gives the messages."""
        messages = []
        for _ in range(count):
            turn = self.view.table.turns
            messages += self.act("roll", 0) if "roll" in self.ids else []
            if self.view.table.turns == turn and not self.game.outcome:
                messages += self.act("end turn")
        return messages

    def action(self, id):
        return next(action for action in self.game.actions() if action.id == id)

    def marked(self, kind):
        return sorted(mark.cell[0] for mark in self.view.table.marks if mark.kind == kind)

    @property
    def ids(self):
        return [action.id for action in self.game.actions()]

    @property
    def seats(self):
        return self.view.table.seats

    def act(self, action, *rolls):
        """Plays one action. Its first rolls are as given, and the rest are left to chance."""
        with self.game._world:
            seeded = the(Dice)
            loaded = _Loaded(rolls, seeded)
            esper.add_component(GAME, loaded, type_alias=Dice)
            messages = self.game.act(action)
            esper.add_component(GAME, seeded)
        assert not loaded.script, "fewer dice were rolled than the test expected"
        return messages

    def walk(self, way, *rolls):
        """Rolls 3 for speed and takes one step."""
        self.act("roll", 3)
        return self.act(f"go {way}", *rolls)

    def pass_turns(self, count):
        """The names of those who play the next turns, each rolling a 0."""
        return [self.act("roll", 0)[0].who for _ in range(count)]

    @property
    def view(self):
        return self.game.view()


def tale(at, **more):
    """A scene under the rules of the tales."""
    scene = Scene(at, rules="tales", **more)
    with scene.edited() as guests:
        for entity in guests:
            esper.add_component(entity, Guest(dict(EVEN_STATS)))
    return scene


def haunted(haunt, *others, **numbers):
    """A tale in a corridor of 40, whose first seat has just gone insane in room 20.

    That player gains nothing, and the haunt has these numbers in place of the table's.
    """
    house = sketch("@" + "." * 39, mode="mansion")
    scene = tale([19, *others], events={20: HARMLESS}, so_far=7, haunt=haunt, map=house)
    with scene.edited():
        table = the(MansionRules)
        (entry,) = table.haunts
        own = getattr(entry, haunt)
        numbers = {
            name: (value,) * 5 if isinstance(getattr(own, name), tuple) else value
            for name, value in numbers.items()
        }
        plain = {"strength": (0,) * 5, "speed": (0,) * 5, haunt: structs.replace(own, **numbers)}
        add_to_game(structs.replace(table, haunts=(structs.replace(entry, **plain),)))
    scene.opening = scene.walk("east")
    return scene


class _Loaded(ScriptedDice):
    def __init__(self, rolls, seeded):
        super().__init__()
        self.script, self._seeded = list(rolls), seeded

    def below(self, limit):
        return super().below(limit) if self.script else self._seeded.below(limit)
