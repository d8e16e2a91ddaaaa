"""What each face of a die is good for just now. Offers, systems and views all ask here."""

from functools import lru_cache

from roguelike.components.battle import Monster
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.placing import HIGHEST_FACE, Blows, Hand, Power
from roguelike.components.relics import Edge, Reach
from roguelike.components.traits import Feint, Jinx, Shelter, Trait
from roguelike.world import each, entities_with, exists, family_of, get, has, maybe

ByFace = tuple[int, ...]
"""A number for each face, from 0 so that a face is its own index."""
_FACES = range(HIGHEST_FACE + 1)
_SHELTERED = (0,) * len(_FACES)


def monster_in(slot: int) -> int:
    return next(
        monster for monster in entities_with(Monster) if get(monster, Identity).slot == slot
    )


def strike_damage(hand: Hand, monster: int) -> ByFace:
    """What a strike with each face would do to a monster."""
    if exists(Shelter) and not has(monster, Shelter):
        return _SHELTERED
    edges = tuple([edge for _, (edge, _) in each(Edge, Carried)])
    is_first = not get(monster, Blows).strikes
    return _damage(edges, hand.bonus, hand.factor, family_of(monster, Trait), is_first)


@lru_cache(maxsize=4096)
def _damage(
    edges: tuple[Edge, ...], bonus: int, factor: int, traits: tuple[Trait, ...], is_first: bool
) -> ByFace:
    damage = [(face + _more(edges, face) + bonus) * factor for face in _FACES]
    for trait in traits:
        damage = [trait.softened(damage[face], face, is_first) for face in _FACES]
    return tuple(damage)


def parry_reach(monster: int) -> ByFace:
    """The heaviest of a monster's blows that each face would parry."""
    feint = maybe(monster, Feint)
    reaches = tuple([reach for _, (reach, _) in each(Reach, Carried)])
    return _reach(reaches, feint.higher if feint else 0)


@lru_cache(maxsize=256)
def _reach(reaches: tuple[Reach, ...], feint: int) -> ByFace:
    return tuple(face + _more(reaches, face) - feint for face in _FACES)


def _more(gifts: tuple[Edge | Reach, ...], face: int) -> int:
    return sum(gift.more for gift in gifts if not gift.faces or face in gift.faces)


def ready_dice(hand: Hand) -> dict[int, int]:
    """For each face in hand, highest first, the place of the die that a placement would use.

    Of two that show one face it is the poorer, which leaves the better for a reroll.
    """
    ready = [
        (die.face, -sum(die.sides), -place)
        for place, die in enumerate(hand.dice)
        if die.state == "ready"
    ]
    found: dict[int, int] = {}
    for face, _, place in sorted(ready, reverse=True):
        found.setdefault(face, -place)
    return found


def power_takes(hand: Hand, face: int) -> bool:
    for _, (identity, power) in each(Identity, Power):
        return identity.kind not in hand.fired and power.takes(hand.fed, face)
    return False


def rerolls_left(hand: Hand) -> int:
    return 0 if exists(Jinx) else hand.rerolls


def incoming() -> int:
    """The damage that the hero takes if the round ends now."""
    return sum([blows.damage for _, blows in each(Blows)])
