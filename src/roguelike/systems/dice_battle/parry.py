"""Placing a die on a blow."""

from functools import lru_cache
from typing import NamedTuple

from roguelike.components.dice_battle import FACES, Blow, Blows, Die, Hand, PlaceDie
from roguelike.components.figures import Health, Identity
from roguelike.components.relics import ExtraParry, NoParry, RelicTrigger
from roguelike.components.traits import Feint
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, get, has, maybe
from roguelike.systems.dice_battle.blows import change_blow, monster_in
from roguelike.systems.dice_battle.hand import (
    change_die,
    dice_meant,
    die_in_words,
    named_dice,
    ready_dice,
)
from roguelike.systems.dice_battle.passives import holds_for, rules_for
from roguelike.text.prose import listed
from roguelike.view import Action, Attempt


class Parried(Message, frozen=True):
    kind = "parry"
    die: int
    face: int
    attacker: Identity
    blow: int
    """Its place among that monster's blows."""
    damage: int

    @property
    def text(self) -> str:
        return f"You parry {called(self.attacker)}'s {self.damage} with the {self.face}."


class ParrySystem(System):
    """Turns aside a whole blow that is within the die's reach."""

    wakes_on = (PlaceDie,)

    def process(self) -> None:
        for hero, (identity, hand, placement) in each(Identity, Hand, PlaceDie):
            if placement.use == "parry":
                monster, die = monster_in(placement.slot), hand.dice[placement.die]
                face = die.face
                blows, attacker = get(monster, Blows), get(monster, Identity)
                blow = blows.blows[placement.blow]
                change_die(hand, placement.die, state="parry")
                change_blow(blows, placement.blow, Blow(blow.face, "parried", blow.great))
                report(Parried(identity, placement.die, face, attacker, placement.blow, blow.face))
                signal(hero, RelicTrigger("parry", face, monster, die))
                if face == blow.face:
                    signal(hero, RelicTrigger("exact parry", face, monster, die))
                elif face > blow.face:
                    signal(hero, RelicTrigger("spare parry", face, monster, die))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "parry" or attempt.face is None or not has(actor, Hand):
            return ""
        if attempt.slot is not None and attempt.blow is not None:
            pointed_at = get(monster_in(attempt.slot), Blows).blows[attempt.blow]
            if pointed_at.state != "open":
                return "That blow is already stopped."
        blows = _open_blows()
        if not blows:
            return "No blow is open."
        marks = [die.mark for die in dice_meant(get(actor, Hand), attempt)]
        if all(holds_for(NoParry, attempt.face, mark) for mark in marks):
            return f"Your {attempt.face} cannot parry at all."
        if attempt.blow_face is None:
            meant, refusal = blows, f"Your {attempt.face} can parry none of the open blows."
        else:
            meant = [
                b
                for b in blows
                if b.face == attempt.blow_face
                and attempt.monster.lower() in ("", b.who.name.lower())
            ]
            refusal = f"Your {attempt.face} is too low to parry that {attempt.blow_face}."
        reaches = [(b.face, parry_reach(b.monster, mark)) for b in meant for mark in marks]
        if meant and all(face > reach[attempt.face] for face, reach in reaches):
            return refusal
        faces = [face for _, own in each(Blows) for face in own.open_faces]
        return f"The open blows are {listed(map(str, faces))}."


class _OpenBlow(NamedTuple):
    face: int
    place: int
    """Its index among its monster's blows."""
    who: Identity
    monster: int
    needs_name: bool
    """Whether its id names the monster, because one with more health has a blow of this face."""


def _open_blows() -> list[_OpenBlow]:
    """One for each face that each monster has open, the heaviest first."""
    blows: list[_OpenBlow] = []
    for monster in sorted(entities_with(Blows), key=lambda monster: -get(monster, Health).now):
        who = get(monster, Identity)
        taken = {blow.face for blow in blows}
        places = {b.face: n for n, b in enumerate(get(monster, Blows).blows) if b.state == "open"}
        blows += [_OpenBlow(face, n, who, monster, face in taken) for face, n in places.items()]
    return sorted(blows, key=lambda blow: (-blow.face, blow.needs_name, blow.who.slot))


def parry_offers(hand: Hand) -> list[Offer]:
    """Every parry, of the heaviest blow first."""
    dice, blows = ready_dice(hand), _open_blows()
    pairs = {(blow.monster, die.mark) for blow in blows for _, die in dice}
    reach = {pair: parry_reach(*pair) for pair in pairs}
    offers = []
    for blow in blows:
        able = [(n, die) for n, die in dice if blow.face <= reach[blow.monster, die.mark][die.face]]
        offers += [_parry(blow, *named) for named in named_dice(able)]
    return offers


def _parry(blow: _OpenBlow, index: int, die: Die, name: str) -> Offer:
    whose = f" of {blow.who.name}" if blow.needs_name else ""
    action = Action(
        "parry",
        f"{blow.face}{whose} with {name}",
        f"Parry {called(blow.who)}'s {blow.face} with {die_in_words(die)}",
        about=f"Saves you {blow.face} health.",
        die=index,
        face=die.face,
        slot=blow.who.slot,
        blow=blow.place,
    )
    return Offer(action, PlaceDie(index, "parry", blow.who.slot, blow.place))


def parry_reach(monster: int, mark: str = "") -> tuple[int, ...]:
    """By face, the heaviest of a monster's blows that a die with this mark, or none, parries."""
    feint = maybe(monster, Feint)
    return _reach(
        rules_for(ExtraParry, mark), rules_for(NoParry, mark), feint.higher if feint else 0
    )


@lru_cache(maxsize=256)
def _reach(
    extras: tuple[ExtraParry, ...], bans: tuple[NoParry, ...], feint: int
) -> tuple[int, ...]:
    reach = [face + sum(extra.bonus(face) for extra in extras) - feint for face in FACES]
    return tuple(0 if any(ban.covers(face) for ban in bans) else reach[face] for face in FACES)
