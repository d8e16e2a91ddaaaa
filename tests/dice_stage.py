"""The entities of a dice battle, for testing one system alone. They need the `stage` fixture.

A test gives an entity its signals as it would any component, runs the system's `process`, and then
looks at the components, the new signals and the messages.
"""

import esper
import msgspec

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import Blow, Blows, Die, Hand
from roguelike.components.exploration import InRoom
from roguelike.components.figures import Health, Identity, Player, Position
from roguelike.components.items import Carried
from roguelike.components.relics import Activated, Mark, Relic
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import Catalogue, RelicEntry, RelicRules
from roguelike.content.entries import by_name
from roguelike.ecs.systems import signal
from roguelike.ecs.world import add_to_game, each, entities_with, get, the_hero
from roguelike.systems.spawning import free_slot
from roguelike.view import Attempt


def _identity(name, slot=0):
    kind = name.rstrip(" 23")
    return Identity(name, kind, kind, f"It is {kind}ish.", slot)


def explorer(*more, health=(20, 30), treasure=0):
    """The hero, between battles."""
    identity = Identity("Ada", "knight", "knight", player=True)
    parts = Player(), Position((1, 1)), Health(*health), Purse(treasure)
    return esper.create_entity(identity, *parts, *more)


def hero(*more, dice=(), health=(20, 30), treasure=0, round=1, **hand):
    """The hero, in a battle. A die is given as a `Die`, or as its face if it is a plain one."""
    dice = tuple(Die(die) if isinstance(die, int) else die for die in dice)
    return explorer(Hand(round, dice, **hand), *more, health=health, treasure=treasure)


def monster(name, *more, blows=(), health=(10, 10)):
    """A monster in the next slot. A blow is given as a `Blow`, or as its face if it is open."""
    identity = _identity(name, free_slot())
    blows = tuple(Blow(blow) if isinstance(blow, int) else blow for blow in blows)
    return thing(name, identity, Monster(), Health(*health), Blows(blows), *more)


def thing(name, *parts):
    """Something that lies in the room."""
    return esper.create_entity(_identity(name), InRoom(), *parts)


def perk(name, *parts):
    """A power, or anything else that the hero has but does not carry."""
    return esper.create_entity(_identity(name), *parts)


def relic(*parts, name="charm"):
    return perk(name, Relic(worth=10), Carried(), *parts)


def mark(name, *parts):
    return perk(name, Mark(faces=(), worth=0), *parts)


def fired_relic(*parts, face=0, target=None, die=None):
    """A relic whose effects are to work now."""
    entity = relic(*parts)
    signal(entity, Activated(the_hero(), face, target, die))
    return entity


def entry(kind, name, **keys):
    """An entry, from the keys that it would have in a table."""
    return msgspec.convert({"name": name, **keys}, kind)


def add_catalogue(monsters=(), loot=(), marks=()):
    add_to_game(Catalogue(by_name(monsters), by_name(loot), {}, {}, (), by_name(marks), {}))


def add_deck(*names, most=None, deals_again=False, on_top=(), rarities=None):
    """A deck of relics that cost 40 each, from which a reliquary holds three."""
    rarity = (rarities or {}).get
    relics = [entry(RelicEntry, n, relic={"worth": 40, "rarity": rarity(n, "")}) for n in names]
    add_to_game(RelicRules(relics, 3, most, deals_again, frozenset(on_top)))


def hand():
    return get(the_hero(), Hand)


def faces():
    """Those of all the dice in the hand."""
    return [die.face for die in hand().dice]


def states():
    return [die.state for die in hand().dice]


def open_blows(monster):
    return list(get(monster, Blows).open_faces)


def health_of(entity):
    return get(entity, Health).now


def treasure():
    return get(the_hero(), Purse).treasure


def names_with(component):
    return [get(entity, Identity).name for entity in entities_with(component)]


def signalled(kind):
    """The signals of this type that later systems of the pass would see."""
    return [signal for _, signal in each(kind)]


def by_id(offers):
    return {offer.action.id: offer for offer in offers}


def refusal(system, typed):
    """What a system says to the hero who types these words."""
    verb, _, target = typed.partition(" ")
    return system.refusal(the_hero(), Attempt.typed(verb, target))
