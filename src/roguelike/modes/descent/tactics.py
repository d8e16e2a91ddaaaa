"""How the careful bot plans one round of a dice battle.

Each die can strike a monster, parry one of its blows, or feed the hero's power. To compare these,
everything is valued in the hero's health:

- A blow that is not parried costs its face. Dying costs `_DEATH` more.
- A living monster costs its *threat*, the damage expected of it in each later round, for as many
  rounds as it will live. The hero is assumed to deal `_DAMAGE_PER_ROUND`, and to kill the most
  urgent monster first.
- So a point of damage is worth the threat of the monsters whose deaths it brings forward, divided
  by `_DAMAGE_PER_ROUND`. With a total threat of 6, a strike of 5 on the most urgent monster is
  worth 5 * 6 / 15 = 2 health, and that die does better to parry a blow of 3.

Trying every placement would be too slow, so the search has three levels:

1. `best_plan` tries each set of dice that fires the power, and not firing it.
2. `_plan_kills` tries, recursively, spending some dice to kill or stagger each monster.
3. `_plan_parries` places the rest greedily: the heaviest blows are parried, and the others strike.

The bot takes only the plan's first step and then plans again. So effects that this model leaves
out, such as most relics, are noticed as soon as they have happened.
"""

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

_DAMAGE_PER_ROUND = 15.0
"""About how much damage the hero deals in a round."""
_FUTURE_SHARE = 0.7
"""The share of a later round's blows that is counted as lost health. The rest is parried."""
_DEATH = 100.0
"""The cost of dying. It is also the worth of a die that a plan cannot do without."""
_LEAST_REROLL_GAIN = 0.15
"""The expected gain, in health, below which a reroll is saved."""
_BANKED = 2.5
"""The damage that a die is taken to be worth while it waits in the power."""


class PlannedDie(NamedTuple):
    """One step of a plan: a die, and whether it is to "strike", "parry" or feed the "power"."""

    verb: str
    face: int
    worth: float
    """What this die adds to the plan, in health."""
    slot: int = 0
    blow: int = 0
    """The face of the blow that it parries."""


class _Target(NamedTuple):
    """A monster, reduced to what the plan needs."""

    slot: int
    health: int
    blows: Faces
    """The faces of its blows that are not parried yet."""
    damage: Sequence[int]
    """By a die's face: the damage of a strike."""
    reach: Sequence[int]
    """By a die's face: the heaviest blow that it parries."""
    threat: float
    """The health that it is expected to cost in each later round."""
    backlash: int
    """The damage that the hero takes in this round for each strike that it survives."""
    finisher: int
    """The least that the strike which kills it must do."""
    warded: bool
    """Whether the next strike on it does only 1."""
    stagger: int
    """The damage that it must still take in this round to lose its announced blows."""
    announced: int
    """The total of the extra blows that it has announced for the next round."""


class Plan(NamedTuple):
    worth: float
    """The plan's value in health. It is only for comparing plans, and is usually negative."""
    steps: tuple[PlannedDie, ...]
    """In an order in which they can be taken."""
    rate: float = 0.0
    """What a point of damage is worth in health. It is 0 if the plan kills every monster."""
    unparried: Faces = ()


class _DamageGoal(NamedTuple):
    """A total of damage that achieves something: killing a monster, or staggering it."""

    damage: int
    finisher: int
    backlash: int
    """The cost of each die spent on it."""
    after: list[_Target]
    """The monsters that are left once it is achieved."""


class _Strike(NamedTuple):
    """The best use of one die as a strike that does not kill."""

    worth: float
    face: int
    slot: int | None
    """`None` if no strike with this die is worth making."""


def best_plan(battle: Battle, loadout: Loadout, health: int, wounds: int) -> Plan:
    """The best use that was found for the dice that are ready."""
    dice = tuple(sorted([die.face for die in battle.dice if die.state == "ready"]))
    targets = [_target(foe, battle) for foe in battle.opponents]
    best = _plan_kills(dice, targets, health)
    if battle.wants:
        for fed in _firing_sets(loadout.pattern, battle.fed, dice):
            plan = _plan_with_power(fed, dice, targets, loadout, health, wounds)
            if plan.worth > best.worth:
                best = plan
        if all(step.verb != "power" for step in best.steps):
            best = _with_a_die_banked(best, loadout.pattern, battle.fed, dice)
    return best


def _target(foe: Opponent, battle: Battle) -> _Target:
    """Estimates a monster's threat, and translates its traits into the terms of the plan."""
    blows = tuple([blow.face for blow in foe.blows if blow.state == "open"])
    dice, damage = foe.dice, foe.damage
    threat = dice.dice * ((dice.low + dice.high) / 2 + max(battle.round + 1 - dice.patience, 0))
    backlash, finisher, warded = 0, 0, False
    for trait in foe.traits:
        match trait:
            case traits.Rage(more):
                backlash = more if len(blows) > 1 else 0
            case traits.Echo(face):
                backlash = face // 2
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
    return _Target(
        slot=foe.slot,
        health=foe.health,
        blows=blows,
        damage=damage,
        reach=foe.reach,
        threat=threat * _FUTURE_SHARE,
        backlash=backlash,
        finisher=finisher,
        warded=warded,
        stagger=foe.stagger,
        announced=sum(foe.announced),
    )


def _future_cost(targets: Sequence[_Target]) -> float:
    """The health that these monsters will yet cost, if they are killed in the best order."""
    rounds, cost = 0.4, 0.0
    for target in sorted(targets, key=_urgency):
        rounds += target.health / _DAMAGE_PER_ROUND
        cost += target.threat * rounds + target.announced * 0.9
    return cost


def _urgency(target: _Target) -> float:
    """Sorts first the monsters that do most harm for the damage that it takes to kill them."""
    return target.health / target.threat


def _plan_kills(dice: Faces, targets: list[_Target], health: int) -> Plan:
    """The best plan that first spends some dice, or none, on kills and staggers."""
    if not targets:
        return Plan(0.0, ())
    best = _plan_parries(dice, targets, health)
    for index, target in enumerate(targets):
        for goal in _goals(target, others=targets[:index] + targets[index + 1 :]):
            ways = _dice_for_damage(
                dice, tuple(target.damage), goal.damage, goal.finisher, target.warded
            )
            for used, rest in ways:
                plan = _plan_kills(rest, goal.after, health)
                worth = plan.worth - goal.backlash * len(used)
                if worth > best.worth:
                    steps = [PlannedDie("strike", face, _DEATH, target.slot) for face in used]
                    best = plan._replace(worth=worth, steps=(*steps, *plan.steps))
    return best


def _goals(target: _Target, others: list[_Target]) -> Iterator[_DamageGoal]:
    yield _DamageGoal(target.health, target.finisher, backlash=0, after=others)
    if 0 < target.stagger < target.health:
        left = target.health - target.stagger
        staggered = target._replace(health=left, stagger=0, announced=0, warded=False)
        yield _DamageGoal(
            target.stagger, finisher=0, backlash=target.backlash, after=[staggered, *others]
        )


@lru_cache(maxsize=65536)
def _dice_for_damage(
    dice: Faces, damage: Faces, need: int, finisher: int, warded: bool
) -> list[tuple[Faces, Faces]]:
    """Sets of dice that deal `need` damage, each with the dice left over.

    Only two sets are worth trying: the one with the fewest dice, and the one with the lowest total.
    """

    def total(used: Faces) -> int:
        if warded:
            return 1 + sum([damage[face] for face in used[1:]])
        return sum([damage[face] for face in used])

    ways = [
        used
        for count in range(1, len(dice) + 1)
        for used in combinations([face for face in dice if damage[face]], count)
        if total(used) >= need and damage[used[-1]] >= finisher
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


def _plan_parries(dice: Faces, targets: list[_Target], health: int, caution: float = 1.0) -> Plan:
    """Plans dice that kill nothing. Each blow, heaviest first, takes the cheapest die that parries.

    A die strikes instead if that is worth more than the blow times `caution`. If the hero would
    die, the plan is made again with so much caution that every possible parry is made.
    """
    ordered = sorted(targets, key=_urgency)
    rate = sum([target.threat for target in targets]) / _DAMAGE_PER_ROUND
    strikes = []
    for face in dice:
        worth, slot, share = 0.0, None, rate
        for target in ordered:
            damage = min(target.damage[face], target.health - 1)
            if damage and (own := damage * share - target.backlash) > worth:
                worth, slot = own, target.slot
            # Damage brings forward the death of this monster and of those killed after it.
            share -= target.threat / _DAMAGE_PER_ROUND
        strikes.append(_Strike(worth, face, slot))
    strikes.sort(key=lambda strike: (strike.worth, strike.face))
    parries, unparried = [], []
    blows = [(blow, target) for target in targets for blow in target.blows]
    for blow, target in sorted(blows, reverse=True):
        for strike in strikes:
            if target.reach[strike.face] >= blow and strike.worth < blow * caution:
                strikes.remove(strike)
                parries.append(
                    PlannedDie("parry", strike.face, worth=blow, slot=target.slot, blow=blow)
                )
                break
        else:
            unparried.append(blow)
    taken = sum(unparried)
    if taken >= health and caution < _DEATH:
        return _plan_parries(dice, targets, health, _DEATH)
    steps = [
        PlannedDie("strike", strike.face, strike.worth, strike.slot)
        for strike in strikes
        if strike.slot is not None
    ]
    worth = sum([step.worth for step in steps]) - taken - _future_cost(targets)
    if taken >= health:
        worth -= _DEATH
    return Plan(worth, (*parries, *steps), rate, tuple(unparried))


@lru_cache(maxsize=65536)
def _firing_sets(power: Power, fed: Faces, dice: Faces) -> list[Faces]:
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


def _plan_with_power(
    fed: Faces, dice: Faces, targets: list[_Target], loadout: Loadout, health: int, wounds: int
) -> Plan:
    """The best plan that starts by firing the power with the dice in `fed`."""
    dice, gain = _without(dice, fed), 0.0
    for part in loadout.power.parts:
        match part:
            case Burn(damage, per_pip):
                targets = [_hit(target, damage + per_pip * fed[-1]) for target in targets]
            case Jab(damage, per_pip):
                weakest = min(targets, key=lambda target: target.health)
                hit = _hit(weakest, damage + per_pip * fed[-1])
                targets = [hit if target is weakest else target for target in targets]
            case WeakenBlows(less):
                targets = [t._replace(blows=_lowered(t.blows, less, len(t.blows))) for t in targets]
            case Block(less):
                worst = max(targets, key=lambda target: max(target.blows, default=0))
                blocked = worst._replace(blows=_lowered(worst.blows, less, 1))
                targets = [blocked if target is worst else target for target in targets]
            case StrikeBonus(bonus, factor):
                targets = [t._replace(damage=_with_bonus(t.damage, bonus, factor)) for t in targets]
            case NewDie(face):
                dice = tuple(sorted((*dice, face)))
            case NewRerolls(count):
                gain += 0.5 * count
            case Restore(restored):
                gain += min(restored, wounds)
    plan = _plan_kills(dice, [target for target in targets if target.health > 0], health)
    steps = [PlannedDie("power", face, _DEATH) for face in fed]
    return plan._replace(worth=plan.worth + gain, steps=(*steps, *plan.steps))


def _hit(target: _Target, damage: int) -> _Target:
    """The monster after it takes that much damage from the power."""
    left = max(target.health - damage, 1 if damage < target.finisher else 0)
    stagger = max(target.stagger - damage, 0)
    announced = target.announced if stagger else 0
    return target._replace(health=left, stagger=stagger, announced=announced)


def _lowered(blows: Faces, less: int, count: int) -> Faces:
    """The blows after the `count` heaviest are lowered by `less`."""
    heaviest = sorted(blows, reverse=True)
    return (*[blow - less for blow in heaviest[:count] if blow > less], *heaviest[count:])


def _with_bonus(damage: Sequence[int], bonus: int, factor: int) -> Faces:
    """A table of damage by face, after a bonus to strikes."""
    # If the two highest faces do the same damage, the monster has a cap, which a bonus cannot pass.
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


def face_to_reroll(battle: Battle, loadout: Loadout, plan: Plan) -> int:
    """The face of the die that gains most from a reroll, or 0 if none gains enough.

    It compares each die's worth in the plan with the average, over its sides, of that side's best
    use.
    """
    if not plan.rate:
        return 0
    steps, best = list(plan.steps), (_LEAST_REROLL_GAIN, 0)
    power_is_unfed = battle.wants and all(step.verb != "power" for step in steps)
    worth_of_face = [0.0] * len(battle.opponents[0].damage)
    for face in range(1, len(worth_of_face)):
        strike = max([foe.damage[face] for foe in battle.opponents]) * plan.rate
        reach = battle.opponents[0].reach[face]
        worth_of_face[face] = max([strike, *[blow for blow in plan.unparried if blow <= reach]])
        power, fed = loadout.pattern, battle.fed
        if power_is_unfed and power.takes(fed, face) and power.is_met((*fed, face)):
            worth_of_face[face] = max(worth_of_face[face], 4.0)
    for die in battle.dice:
        if die.state in ("ready", "webbed"):
            own = [step for step in steps if step.face == die.face and die.state == "ready"]
            step = min(own, key=lambda step: step.worth) if own else PlannedDie("", die.face, 0.0)
            if own:
                steps.remove(step)
            still_parries = [step.blow if side >= step.blow else 0 for side in die.sides]
            expected = sum(map(max, still_parries, [worth_of_face[side] for side in die.sides])) / 6
            best = max(best, (expected - step.worth, die.face))
    return best[1]
