"""Placing a die on a monster."""

from functools import lru_cache

from roguelike.components.battle import Monster, Wound
from roguelike.components.dice_battle import FACES, Blows, Hand, PlaceDie, Struck
from roguelike.components.figures import Health, Identity
from roguelike.components.items import Carried
from roguelike.components.relics import ExtraDamage, RelicTrigger
from roguelike.components.traits import Shelter, Trait
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, exists, family_of, get, has
from roguelike.systems.dice_battle.blows import monster_in
from roguelike.systems.dice_battle.hand import change_die, ready_dice
from roguelike.text.prose import listed, quoted, sentence
from roguelike.view import Action, Attempt


class StrikePlaced(Message, frozen=True):
    kind = "strike"
    die: int
    face: int
    target: Identity

    @property
    def text(self) -> str:
        return f"You strike {called(self.target)} with the {self.face}."

    @property
    def brief(self) -> str:
        return ""  # The next message says what it did.


class StrikeSystem(System):
    """Wounds a monster by the die's face, as relics and the monster's own rule change it."""

    wakes_on = (PlaceDie,)

    def process(self) -> None:
        for hero, (identity, hand, placement) in each(Identity, Hand, PlaceDie):
            if placement.use == "strike":
                monster, face = monster_in(placement.slot), hand.dice[placement.die].face
                change_die(hand, placement.die, state="strike")
                report(StrikePlaced(identity, placement.die, face, get(monster, Identity)))
                damage = strike_damage(hand, monster)[face]
                signal(monster, Wound(damage))
                signal(monster, Struck(exact=damage == get(monster, Health).now))
                signal(hero, RelicTrigger("strike", face, monster))
                get(monster, Blows).strikes += 1

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "attack" and has(actor, Hand):
            return "Here each die is placed by itself: strike a monster with one."
        if attempt.verb != "strike" or attempt.face is None or not has(actor, Hand):
            return ""
        monsters = [monster for _, (monster, _) in each(Identity, Monster)]
        if attempt.slot is not None and all(monster.slot != attempt.slot for monster in monsters):
            return "That monster is dead."
        for monster in monsters:
            is_meant = monster.name == attempt.monster or (
                not attempt.monster and len(monsters) == 1
            )
            if is_meant:
                rules = " ".join(dict.fromkeys(other.about for other in monsters))
                return f"{sentence(called(monster))} would take nothing from that. {rules}"
        return f"Say which monster to strike: {listed((quoted(m.name) for m in monsters), 'or')}."


def strike_offers(hand: Hand) -> list[Offer]:
    """Every strike that does harm, on the weakest monster first."""
    dice, offers = ready_dice(hand), []
    for monster in sorted(entities_with(Monster), key=lambda monster: get(monster, Health).now):
        who, damage = get(monster, Identity), strike_damage(hand, monster)
        offers += [
            _strike(who, die, face, damage[face]) for face, die in dice.items() if damage[face]
        ]
    return offers


def _strike(who: Identity, die: int, face: int, damage: int) -> Offer:
    action = Action(
        "strike",
        f"{who.name} with {face}",
        f"Strike {called(who)} with {face}",
        about=f"Does {damage} damage.",
        die=die,
        face=face,
        slot=who.slot,
    )
    return Offer(action, PlaceDie(die, "strike", who.slot))


def strike_damage(hand: Hand, monster: int) -> tuple[int, ...]:
    """What a strike with each face would do to a monster."""
    if exists(Shelter) and not has(monster, Shelter):
        return (0,) * len(FACES)
    extras = tuple([extra for _, (extra, _) in each(ExtraDamage, Carried)])
    is_first = not get(monster, Blows).strikes
    return _damage(extras, hand.bonus, hand.factor, family_of(monster, Trait), is_first)


@lru_cache(maxsize=4096)
def _damage(
    extras: tuple[ExtraDamage, ...],
    bonus: int,
    factor: int,
    traits: tuple[Trait, ...],
    is_first: bool,
) -> tuple[int, ...]:
    damage = [
        (face + sum(extra.bonus(face) for extra in extras) + bonus) * factor for face in FACES
    ]
    for trait in traits:
        damage = [trait.softened(damage[face], face, is_first) for face in FACES]
    return tuple(damage)
