"""What the careful bot thinks that effects, relics and the sides of dice are worth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roguelike.components import relics
from roguelike.components.dice_battle import OwnDie, Side
from roguelike.view import Floor, Loadout, NewSide, Perk

_USUAL_MARKED_SHARE = 4 / 24
_DIE_SAVED_BY_POWER = 2.5
"""The pips that a side gains by firing the power alone, if it is the only one that does."""


class Fight(NamedTuple):
    """What the worth of an effect depends on."""

    rate: float
    """What a point of damage is worth in health."""
    monsters: int
    blows: int
    wounds: int


def worth_of_effects(parts: Iterable[relics.RelicPart], face: int, fight: Fight) -> float:
    """About how much health it saves when a die with this face sets these effects off."""
    worth = 0.0
    for part in parts:
        match part:
            case relics.Burn(damage, per_pip):
                worth += (damage + per_pip * face) * fight.monsters * fight.rate
            case relics.Jab(damage, per_pip):
                worth += (damage + per_pip * face) * fight.rate
            case relics.Cleave() if fight.monsters > 1:
                worth += face * fight.rate
            case relics.WeakenBlows(less):
                worth += 0.7 * less * fight.blows
            case relics.Block(less) if fight.blows:
                worth += 0.8 * less
            case relics.StrikeBonus(bonus):
                worth += 1.5 * bonus * fight.rate
            case relics.NewDie(new):
                worth += max(new * fight.rate, 1.0)
            case relics.NewRerolls(count):
                worth += 0.5 * count
            case relics.Restore(health):
                worth += min(health, fight.wounds)
            case relics.Toll(health):
                worth -= health
    return worth


def worth_of_relic(relic: Perk, loadout: Loadout, floor: Floor) -> float:
    """Its usual price, raised or lowered by how well it suits these dice and this floor."""
    sides, worth = [side for die in loadout.dice for side in die.sides], float(relic.worth)
    for part in relic.parts:
        match part:
            case relics.When(only="marked"):
                share = sum(bool(side.mark) for side in sides) / len(sides)
                worth *= _tempered(share / _USUAL_MARKED_SHARE)
            case relics.When(faces=faces) | relics.ExtraDamage(faces=faces) if faces:
                share = sum(side.face in faces for side in sides) / len(sides)
                worth *= _tempered(share / max(sum(face <= 6 for face in faces) / 6, 0.1))
            case relics.OddDie(extra=False, colour=colour):
                lost = [side for die in loadout.dice if die.colour == colour for side in die.sides]
                worth *= 0.7 ** sum(bool(side.mark) for side in lost)
            case relics.Tongs() | relics.Fuel() | relics.Haggle():
                worth *= (floor.count - floor.number + 0.5) / floor.count
    return worth


def _tempered(ratio: float) -> float:
    """Half of a relic's worth is taken to depend on the dice."""
    return min(0.5 + 0.5 * ratio, 1.6)


def best_new_side(offers: Sequence[NewSide]) -> NewSide:
    return max(offers, key=lambda offer: offer.side.face + offer.mark.worth)


def worth_of_side(side: Side, die: OwnDie, loadout: Loadout) -> float:
    """In pips. Of equal sides, the one on the die with the fewest marks is worth least."""
    worth = float(side.face + (loadout.marks[side.mark].worth if side.mark else 0))
    power, sides = loadout.pattern, [each for own in loadout.dice for each in own.sides]
    firing = [s for s in sides if power.takes((), s.face) and power.is_met((s.face,))]
    if side in firing:
        worth += _DIE_SAVED_BY_POWER * 4 / len(firing)
    return worth + 0.01 * sum(bool(each.mark) for each in die.sides)
