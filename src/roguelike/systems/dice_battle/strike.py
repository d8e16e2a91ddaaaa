"""Placing a die on a monster."""

from functools import lru_cache

from roguelike.components.battle import Monster, Wound
from roguelike.components.dice_battle import FACES, Blows, Die, Hand, LethalStrike, PlaceDie, Struck
from roguelike.components.figures import Health, Identity
from roguelike.components.relics import ExtraDamage, Pierce, RelicTrigger
from roguelike.components.traits import Shelter, Strike, Trait
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, exists, family_of, get, has
from roguelike.systems.dice_battle.blows import monster_in
from roguelike.systems.dice_battle.hand import change_die, die_in_words, named_dice, ready_dice
from roguelike.systems.dice_battle.passives import holds_for, rules_for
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
                monster, die = monster_in(placement.slot), hand.dice[placement.die]
                change_die(hand, placement.die, state="strike")
                report(StrikePlaced(identity, placement.die, die.face, get(monster, Identity)))
                damage = strike_damage(hand, monster, die.mark)[die.face]
                signal(monster, Wound(damage))
                if (spare := damage - get(monster, Health).now) >= 0:
                    signal(monster, LethalStrike(die, spare))
                signal(hero, RelicTrigger("strike", die.face, monster, die))
                if not holds_for(Pierce, die.face, die.mark):
                    signal(monster, Struck())
                    blows = get(monster, Blows)
                    blows.strikes, blows.last_strike = blows.strikes + 1, die.face

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "attack" and has(actor, Hand):
            return "Here each die is placed by itself: strike a monster with one."
        if attempt.verb != "strike" or attempt.face is None or not has(actor, Hand):
            return ""
        monsters = [monster for _, (monster, _) in each(Identity, Monster)]
        if attempt.slot is not None and all(monster.slot != attempt.slot for monster in monsters):
            return "That monster is dead."
        for monster in monsters:
            is_named = monster.name.lower() == attempt.monster.lower()
            if is_named or (not attempt.monster and len(monsters) == 1):
                rules = " ".join(dict.fromkeys(other.about for other in monsters))
                return f"{sentence(called(monster))} would take nothing from that. {rules}"
        return f"Say which monster to strike: {listed((quoted(m.name) for m in monsters), 'or')}."


def strike_offers(hand: Hand) -> list[Offer]:
    """Every strike that does harm, on the weakest monster first."""
    dice, offers = ready_dice(hand), []
    marks = {die.mark for _, die in dice}
    for monster in sorted(entities_with(Monster), key=lambda monster: get(monster, Health).now):
        who = get(monster, Identity)
        damage = {mark: strike_damage(hand, monster, mark) for mark in marks}
        able = [(index, die) for index, die in dice if damage[die.mark][die.face]]
        for index, die, name in named_dice(able):
            offers.append(_strike(who, index, die, name, damage[die.mark][die.face]))
    return offers


def _strike(who: Identity, index: int, die: Die, name: str, damage: int) -> Offer:
    action = Action(
        "strike",
        f"{who.name} with {name}",
        f"Strike {called(who)} with {die_in_words(die)}",
        about=f"Does {damage} damage.",
        die=index,
        face=die.face,
        slot=who.slot,
    )
    return Offer(action, PlaceDie(index, "strike", who.slot))


def strike_damage(hand: Hand, monster: int, mark: str = "") -> tuple[int, ...]:
    """By face, what a strike would do to a monster with a die that shows this mark, or none."""
    blows = get(monster, Blows)
    full = _full_damage(rules_for(ExtraDamage, mark), hand.bonus, hand.factor)
    if exists(Shelter) and not has(monster, Shelter):
        softened = (0,) * len(FACES)
    else:
        softened = _softened(full, family_of(monster, Trait), not blows.strikes, blows.last_strike)
    for pierce in rules_for(Pierce, mark):
        softened = tuple([(full if pierce.covers(face) else softened)[face] for face in FACES])
    return softened


@lru_cache(maxsize=1024)
def _full_damage(extras: tuple[ExtraDamage, ...], bonus: int, factor: int) -> tuple[int, ...]:
    return tuple((face + sum(e.bonus(face) for e in extras) + bonus) * factor for face in FACES)


@lru_cache(maxsize=4096)
def _softened(
    damage: tuple[int, ...], traits: tuple[Trait, ...], is_first: bool, previous: int
) -> tuple[int, ...]:
    for trait in traits:
        damage = tuple(trait.softened(damage[f], Strike(f, is_first, previous)) for f in FACES)
    return damage
