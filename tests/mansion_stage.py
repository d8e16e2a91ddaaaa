"""Guests, events and hatches in a sketched house, for testing the mansion."""

import esper

import roguelike
from roguelike.changes.fog import reveal
from roguelike.changes.room_names import name_rooms
from roguelike.components.events import Change, Event, EventPlacement, Fate, Signs, Trial
from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Identity, Player, Position, Stats, Turn
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.components.haunt import Guest, Hatch, Haunt, Insane, MansionClock
from roguelike.content.rules import EventDeck, HauntRules
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Kind
from roguelike.modes.mansion.table import mansion_rules
from roguelike.world import GAME, add_to_game, each, get, the
from tests.stage import ScriptedDice, sketch

NAMES = ["Agatha", "Basil", "Cleo", "Dmitri", "Elsie", "Felix"]
EVEN_STATS = {"speed": 4, "stamina": 4, "strength": 4, "sanity": 4}
FATAL = Change({"sanity": -30})
HARMLESS = Change({"sanity": 1})
PERIL = Trial("sanity", 3, Fate("Passed.", change=HARMLESS), Fate("Failed.", change=FATAL))


def open_house(stage, *rows, visited=(), details=None, **clock):
    """Turns the stage into a mansion that has no events of its own."""
    rules = mansion_rules()
    add_to_game(MansionClock(**clock), EventPlacement(0, ()), EventDeck(rules.events))
    add_to_game(HauntRules(8, rules.haunts), rules.rooms, RoomNames())
    explored = stage.map(*(rows or ["@..", "...", "..."]), visited=visited, details=details)
    name_rooms(visited)
    return explored


def guest(*more, at=(0, 0), **stats):
    """The next player at the table."""
    seat = len(each(Guest))
    who = Identity(NAMES[seat], NAMES[seat].lower(), "", slot=seat, player=True)
    return esper.create_entity(
        who, Player(), Guest(dict(EVEN_STATS)), Stats(EVEN_STATS | stats), Position(at), *more
    )


def event(*more, at=(0, 0)):
    who = Identity("a draught", "a draught", "candle", "It is cold.")
    return esper.create_entity(who, Event(), Position(at), *more)


def hatch(at):
    return esper.create_entity(Hatch(), Position(at))


def stats_of(entity):
    return get(entity, Stats).values


def kinds(messages):
    return [message.kind for message in messages]


class Scene:
    """A whole game, arranged as a test needs it: one long corridor, and dice that fall as told."""

    def __init__(self, at, *, events=(), hatches=(), insane=None, so_far=0, turn=0, **options):
        """`at` has each seat's place along the corridor, and `events` maps a place to an effect."""
        options = {"map": sketch("@" + "." * 19, mode="mansion"), "seed": 1} | options
        game = roguelike.new_game("mansion", players=NAMES[: len(at)], **options)
        with game._world:
            for dealt, _ in each(Event):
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


class _Loaded(ScriptedDice):
    def __init__(self, rolls, seeded):
        super().__init__()
        self.script, self._seeded = list(rolls), seeded

    def below(self, limit):
        return super().below(limit) if self.script else self._seeded.below(limit)
