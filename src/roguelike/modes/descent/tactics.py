"""How a bot plays one round: which dice kill, which parry, and which feed the power."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from roguelike.components import traits
from roguelike.components.dice_battle import Power
from roguelike.components.relics import (
    Block,
    Burn,
    Jab,
    NewDie,
    NewRerolls,
    Restore,
    StrikeBonus,
    WeakenBlows,
)
from roguelike.view import Battle, Loadout, Opponent

Faces = tuple[int, ...]
"""Dice in hand, the lowest first."""

_PACE = 15.0
"""About how much damage a round of strikes does, which turns health into rounds."""
_DREAD = 0.7
"""The share of a blow in a later round that is counted as health lost."""
_DEATH = 100.0
_BANKED = 2.5
"""The damage that a die is taken to be worth while it waits in the power."""


class PlannedDie(NamedTuple):
    verb: str
    face: int
    worth: float
    """What this die adds to the plan, in health."""
    slot: int = 0
    blow: int = 0
    """The face of the blow that it parries."""


class Target(NamedTuple):
    """A monster, as far as a plan cares."""

    slot: int
    health: int
    blows: Faces
    damage: Sequence[int]
    reach: Sequence[int]
    threat: float
    """What its later rounds are likely to be worth, each."""
    retort: int
    """The damage that a strike which it survives adds to this round."""
    finisher: int
    """The least that the strike which kills it must do."""
    warded: bool
    stagger: int
    announced: int


class Plan(NamedTuple):
    worth: float
    steps: tuple[PlannedDie, ...]
    """In an order in which they can be taken."""
    rate: float = 0.0
    """What a point of damage is worth."""
    unparried: Faces = ()


def best_plan(battle: Battle, outfit: Loadout, health: int, wounds: int) -> Plan:
    dice = tuple(sorted([die.face for die in battle.dice if die.state == "ready"]))
    targets = [_target(foe, battle) for foe in battle.opponents]
    best = _with_goals(dice, targets, health)
    if battle.wants:
        for fed in _patterns(outfit.pattern, battle.fed, dice):
            plan = _with_power(fed, dice, targets, outfit, health, wounds)
            if plan.worth > best.worth:
                best = plan
        if all(step.verb != "power" for step in best.steps):
            best = _with_a_die_banked(best, outfit.pattern, battle.fed, dice)
    return best


def _target(foe: Opponent, battle: Battle) -> Target:
    blows = tuple([blow.face for blow in foe.blows if blow.state == "open"])
    dice, damage = foe.dice, foe.damage
    threat = dice.dice * ((dice.low + dice.high) / 2 + max(battle.round + 1 - dice.patience, 0))
    retort, finisher, warded = 0, 0, False
    for trait in foe.traits:
        match trait:
            case traits.Rage(more):
                retort = more * (len(blows) > 1)
            case traits.Echo(face):
                retort = face // 2
            case traits.Undying(least):
                finisher = least
            case traits.Ward() if max(damage) == 1:
                warded, damage = True, tuple(range(len(damage)))
            case traits.WindUp(every, great):
                threat += sum(great) / every
            case traits.Gathering():
                threat *= min(battle.round + 2, 4)
            case traits.Web() | traits.Jinx() | traits.Mender() | traits.Shelter():
                threat += 3
    return Target(
        *(foe.slot, foe.health, blows, damage, foe.reach, threat * _DREAD),
        *(retort, finisher, warded, foe.stagger, sum(foe.announced)),
    )


def _future(targets: Sequence[Target]) -> float:
    """The health that these monsters will yet cost, if they are killed in the best order."""
    rounds, cost = 0.4, 0.0
    for target in sorted(targets, key=_urgency) if len(targets) > 1 else targets:
        rounds += target.health / _PACE
        cost += target.threat * rounds + target.announced * 0.9
    return cost


def _urgency(target: Target) -> float:
    return target.health / target.threat


def _with_goals(dice: Faces, targets: list[Target], health: int) -> Plan:
    """The best of settling the dice as they are, and of first spending some on a kill."""
    if not targets:
        return Plan(0.0, ())
    best = _settled(dice, targets, health)
    for index, target in enumerate(targets):
        others = targets[:index] + targets[index + 1 :]
        goals = [(target.health, target.finisher, others)]
        if 0 < target.stagger < target.health:
            left = target.health - target.stagger
            calm = target._replace(health=left, stagger=0, announced=0, warded=False)
            goals.append((target.stagger, 0, [calm, *others]))
        for need, finisher, after in goals:
            for used, rest in _enough(dice, tuple(target.damage), need, finisher, target.warded):
                plan = _with_goals(rest, after, health)
                worth = plan.worth - target.retort * len(used) * (after is not others)
                if worth > best.worth:
                    steps = [PlannedDie("strike", face, _DEATH, target.slot) for face in used]
                    best = plan._replace(worth=worth, steps=(*steps, *plan.steps))
    return best


@lru_cache(maxsize=65536)
def _enough(
    dice: Faces, damage: Faces, need: int, finisher: int, warded: bool
) -> list[tuple[Faces, Faces]]:
    """The fewest dice and the lowest dice that do so much damage, each with the dice left over."""
    ways = [
        used
        for count in range(1, len(dice) + 1)
        for used in combinations([face for face in dice if damage[face]], count)
        if sum([damage[face] for face in used[warded:]]) + warded >= need
        and damage[used[-1]] >= finisher
    ]
    if not ways:
        return []
    picks = {min(ways, key=lambda used: (len(used), sum(used))), min(ways, key=sum)}
    return [(used, _without(dice, used)) for used in sorted(picks)]


def _without(dice: Faces, used: Faces) -> Faces:
    left = list(dice)
    for face in used:
        left.remove(face)
    return tuple(left)


def _settled(dice: Faces, targets: list[Target], health: int, caution: float = 1.0) -> Plan:
    """Each blow takes the cheapest die that parries it, if that die is worth less as a strike."""
    ordered = sorted(targets, key=_urgency) if len(targets) > 1 else targets
    rate = sum([target.threat for target in targets]) / _PACE
    strikes = []
    for face in dice:
        worth, slot, share = 0.0, -1, rate
        for target in ordered:
            damage = min(target.damage[face], target.health - 1)
            if damage and (own := damage * share - target.retort) > worth:
                worth, slot = own, target.slot
            share -= target.threat / _PACE
        strikes.append((worth, face, slot))
    strikes.sort()
    parries, unparried = [], []
    blows = [(blow, target.slot, target.reach) for target in targets for blow in target.blows]
    for blow, slot, reach in sorted(blows, reverse=True):
        for strike in strikes:
            if reach[strike[1]] >= blow and strike[0] < blow * caution:
                strikes.remove(strike)
                parries.append(PlannedDie("parry", strike[1], blow, slot, blow))
                break
        else:
            unparried.append(blow)
    taken = sum(unparried)
    if taken >= health and caution < _DEATH:
        return _settled(dice, targets, health, _DEATH)
    steps = [PlannedDie("strike", face, worth, slot) for worth, face, slot in strikes if slot >= 0]
    worth = sum([step.worth for step in steps]) - taken - _future(targets)
    return Plan(worth - _DEATH * (taken >= health), (*parries, *steps), rate, tuple(unparried))


@lru_cache(maxsize=65536)
def _patterns(power: Power, fed: Faces, dice: Faces) -> list[Faces]:
    """Each set of these dice that would fire the power."""
    return sorted(set(_completions(power, fed, dice)))


def _completions(power: Power, fed: Faces, dice: Faces) -> Iterator[Faces]:
    for index, face in enumerate(dice):
        if power.takes(fed, face):
            if power.is_met((*fed, face)):
                yield (face,)
            else:
                more = _completions(power, (*fed, face), dice[index + 1 :])
                yield from ((face, *rest) for rest in more)


def _with_power(
    fed: Faces, dice: Faces, targets: list[Target], outfit: Loadout, health: int, wounds: int
) -> Plan:
    dice, gain = _without(dice, fed), 0.0
    for part in outfit.power.parts:
        match part:
            case Burn(damage, per_pip):
                targets = [_hit(target, damage + per_pip * fed[-1]) for target in targets]
            case Jab(damage, per_pip):
                weakest = min(targets, key=lambda target: target.health)
                hit = _hit(weakest, damage + per_pip * fed[-1])
                targets = [hit if target is weakest else target for target in targets]
            case WeakenBlows(less):
                targets = [t._replace(blows=_lowered(t.blows, less, 99)) for t in targets]
            case Block(less):
                worst = max(targets, key=lambda target: max(target.blows, default=0))
                blocked = worst._replace(blows=_lowered(worst.blows, less, 1))
                targets = [blocked if target is worst else target for target in targets]
            case StrikeBonus(bonus, factor):
                targets = [t._replace(damage=_whetted(t.damage, bonus, factor)) for t in targets]
            case NewDie(face):
                dice = tuple(sorted((*dice, face)))
            case NewRerolls(count):
                gain += 0.5 * count
            case Restore(restored):
                gain += min(restored, wounds)
    plan = _with_goals(dice, [target for target in targets if target.health > 0], health)
    steps = [PlannedDie("power", face, _DEATH) for face in fed]
    return plan._replace(worth=plan.worth + gain, steps=(*steps, *plan.steps))


def _hit(target: Target, damage: int) -> Target:
    left = max(target.health - damage, damage < target.finisher)
    stagger = max(target.stagger - damage, 0)
    return target._replace(health=left, stagger=stagger, announced=target.announced * (stagger > 0))


def _lowered(blows: Faces, less: int, count: int) -> Faces:
    """The blows with the heaviest so many lowered."""
    heaviest = sorted(blows, reverse=True)
    return (*[blow - less for blow in heaviest[:count] if blow > less], *heaviest[count:])


def _whetted(damage: Sequence[int], bonus: int, factor: int) -> Faces:
    # Where no face does more than another above it, the monster caps the damage.
    most = damage[-1] if damage[-1] == damage[-2] else 999
    return tuple([min((each + bonus) * factor, most) if each else 0 for each in damage])


def _with_a_die_banked(plan: Plan, power: Power, fed: Faces, dice: Faces) -> Plan:
    """The plan with its least useful die left in the power for a later round, if that pays."""
    worths = dict.fromkeys(_without(dice, tuple([step.face for step in plan.steps])), 0.0)
    worths |= {step.face: step.worth for step in plan.steps if step.face not in worths}
    spare = [
        (worth, face)
        for face, worth in worths.items()
        if worth < _BANKED * plan.rate and power.takes(fed, face) and not power.is_met((*fed, face))
    ]
    if not spare:
        return plan
    worth, face = min(spare)
    steps = list(plan.steps)
    if worth:
        steps.remove(next(step for step in steps if (step.face, step.worth) == (face, worth)))
    return plan._replace(steps=(*steps, PlannedDie("power", face, _BANKED * plan.rate)))


def worth_rerolling(battle: Battle, outfit: Loadout, plan: Plan) -> int:
    """The face of the die that a reroll would most improve, or 0 if none would."""
    if not plan.rate:
        return 0
    steps, best = list(plan.steps), (0.15, 0)
    is_hungry = battle.wants and all(step.verb != "power" for step in steps)
    fresh = [0.0] * len(battle.opponents[0].damage)
    for face in range(1, len(fresh)):
        strike = max([foe.damage[face] for foe in battle.opponents]) * plan.rate
        reach = battle.opponents[0].reach[face]
        fresh[face] = max([strike, *[blow for blow in plan.unparried if blow <= reach]])
        power, fed = outfit.pattern, battle.fed
        if is_hungry and power.takes(fed, face) and power.is_met((*fed, face)):
            fresh[face] = max(fresh[face], 4.0)
    for die in battle.dice:
        if die.state in ("ready", "webbed"):
            own = [step for step in steps if step.face == die.face and die.state == "ready"]
            step = min(own, key=lambda step: step.worth) if own else PlannedDie("", die.face, 0.0)
            if own:
                steps.remove(step)
            kept = [step.blow * (side >= step.blow) for side in die.sides]
            hope = sum(map(max, kept, [fresh[side] for side in die.sides])) / 6
            best = max(best, (hope - step.worth, die.face))
    return best[1]
