"""Placing a die on a blow."""

from functools import lru_cache
from typing import NamedTuple

from roguelike.components.dice_battle import FACES, Blow, Blows, Hand, PlaceDie
from roguelike.components.figures import Health, Identity
from roguelike.components.items import Carried
from roguelike.components.relics import ExtraParry, RelicTrigger
from roguelike.components.traits import Feint
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, entities_with, get, has, maybe
from roguelike.systems.dice_battle.blows import change_blow, monster_in
from roguelike.systems.dice_battle.hand import change_die, ready_dice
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
                monster, face = monster_in(placement.slot), hand.dice[placement.die].face
                blows, attacker = get(monster, Blows), get(monster, Identity)
                blow = blows.blows[placement.blow]
                change_die(hand, placement.die, state="parry")
                change_blow(blows, placement.blow, Blow(blow.face, "parried", blow.great))
                report(Parried(identity, placement.die, face, attacker, placement.blow, blow.face))
                signal(hero, RelicTrigger("parry", face, monster))
                if face == blow.face:
                    signal(hero, RelicTrigger("exact parry", face, monster))
                elif face > blow.face:
                    signal(hero, RelicTrigger("spare parry", face, monster))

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
        if attempt.blow_face is None:
            meant, refusal = blows, f"Your {attempt.face} can parry none of the open blows."
        else:
            meant = [
                b
                for b in blows
                if b.face == attempt.blow_face and attempt.monster in ("", b.who.name)
            ]
            refusal = f"Your {attempt.face} is too low to parry that {attempt.blow_face}."
        if meant and all(blow.face > blow.reach[attempt.face] for blow in meant):
            return refusal
        faces = [face for _, own in each(Blows) for face in own.open_faces]
        return f"The open blows are {listed(map(str, faces))}."


class _OpenBlow(NamedTuple):
    face: int
    place: int
    """Its index among its monster's blows."""
    who: Identity
    reach: tuple[int, ...]
    needs_name: bool
    """Whether its id names the monster, because one with more health has a blow of this face."""


def _open_blows() -> list[_OpenBlow]:
    """One for each face that each monster has open, the heaviest first."""
    blows: list[_OpenBlow] = []
    for monster in sorted(entities_with(Blows), key=lambda monster: -get(monster, Health).now):
        who, reach = get(monster, Identity), parry_reach(monster)
        taken = {blow.face for blow in blows}
        places = {b.face: n for n, b in enumerate(get(monster, Blows).blows) if b.state == "open"}
        blows += [_OpenBlow(face, n, who, reach, face in taken) for face, n in places.items()]
    return sorted(blows, key=lambda blow: (-blow.face, blow.needs_name, blow.who.slot))


def parry_offers(hand: Hand) -> list[Offer]:
    """Every parry, of the heaviest blow first."""
    dice = ready_dice(hand)
    return [
        _parry(blow, die, face)
        for blow in _open_blows()
        for face, die in dice.items()
        if blow.face <= blow.reach[face]
    ]


def _parry(blow: _OpenBlow, die: int, face: int) -> Offer:
    whose = f" of {blow.who.name}" if blow.needs_name else ""
    action = Action(
        "parry",
        f"{blow.face}{whose} with {face}",
        f"Parry {called(blow.who)}'s {blow.face} with {face}",
        about=f"Saves you {blow.face} health.",
        die=die,
        face=face,
        slot=blow.who.slot,
        blow=blow.place,
    )
    return Offer(action, PlaceDie(die, "parry", blow.who.slot, blow.place))


def parry_reach(monster: int) -> tuple[int, ...]:
    """The heaviest of a monster's blows that each face would parry."""
    feint = maybe(monster, Feint)
    extras = tuple([extra for _, (extra, _) in each(ExtraParry, Carried)])
    return _reach(extras, feint.higher if feint else 0)


@lru_cache(maxsize=256)
def _reach(extras: tuple[ExtraParry, ...], feint: int) -> tuple[int, ...]:
    return tuple(face + sum(extra.bonus(face) for extra in extras) - feint for face in FACES)
