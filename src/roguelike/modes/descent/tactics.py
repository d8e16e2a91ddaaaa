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

What a placement sets off, by a mark or a relic, is added to its worth as `appraisal` judges it. The
bot takes only the plan's first step and then plans again, so whatever this model leaves out is
noticed as soon as it has happened.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from roguelike.components import traits
from roguelike.components.dice_battle import Die, Power
from roguelike.components.relics import (
    Block,
    Burn,
    Jab,
    NewDie,
    NewRerolls,
    Restore,
    StrikeBonus,
    WeakenBlows,
    When,
)
from roguelike.modes.descent.appraisal import Fight, worth_of_effects
from roguelike.modes.descent.routes import HEALTH_PER_TREASURE
from roguelike.view import Battle, Loadout, Opponent

Indexes = tuple[int, ...]
"""Dice by their places in the hand, the lowest face first."""
Numbers = tuple[int, ...]

_DAMAGE_PER_ROUND = 15.0
"""About how much damage the hero deals in a round."""
_FUTURE_SHARE = 0.7
"""The share of a later round's blows that is counted as lost health. The rest is parried."""
_DEATH = 100.0
"""The cost of dying. It is also the worth of a die that a plan cannot do without."""
_LEAST_REROLL_GAIN = 0.15
"""The expected gain, in health, below which a reroll is saved."""
_LEAST_THREAT = 0.01
"""The threat of a hazard, which has no later round."""
_BANKED = 2.5
"""The damage that a die is taken to be worth while it waits in the power."""
_MOST_DICE, _MOST_TRIES = 9, 2000
"""The dice and the orders of kills that one plan covers. A map's own entries can give far more."""


class PlannedDie(NamedTuple):
    """One step of a plan: a die, and whether it is to "strike", "parry" or feed the "power"."""

    verb: str
    die: int
    worth: float
    """What this die adds to the plan, in health."""
    slot: int = 0
    blow: int = 0
    """The face of the blow that it parries."""


class _Target(NamedTuple):
    """A monster, reduced to what the plan needs."""

    slot: int
    health: int
    blows: Numbers
    """The faces of its blows that are not parried yet."""
    damage: Numbers
    """For each die: the damage of its strike."""
    reach: Numbers
    """For each die: the heaviest blow that it parries."""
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
    cap: int = 999
    """The most that a strike can do to it."""
    parry_cost: int = 0
    """What each parry adds to its other blows."""
    prize: float = 0.0
    """What killing it in this round is worth, beyond ending its threat."""
    burst: int = 0
    """The damage that its death does to the others."""


class _Hero(NamedTuple):
    health: int
    faces: Numbers
    on_strike: Sequence[float]
    on_parry: Sequence[float]
    """For each die: the worth of what it sets off by striking, and by parrying."""
    tries: Iterator[int]
    """Counts the plans that have been tried."""


class Plan(NamedTuple):
    worth: float
    """The plan's value in health. It is only for comparing plans, and is usually negative."""
    steps: tuple[PlannedDie, ...]
    """In an order in which they can be taken."""
    rate: float = 0.0
    """What a point of damage is worth in health. It is 0 if the plan kills every monster."""
    unparried: Numbers = ()


class _DamageGoal(NamedTuple):
    """A total of damage that achieves something: killing a monster, or staggering it."""

    damage: int
    finisher: int
    backlash: int
    """The cost of each die spent on it."""
    after: list[_Target]
    """The monsters that are left once it is achieved."""
    prize: float = 0.0


class _Strike(NamedTuple):
    """The best use of one die as a strike that does not kill."""

    worth: float
    die: int
    slot: int | None
    """`None` if no strike with this die is worth making."""


def best_plan(battle: Battle, loadout: Loadout, health: int, wounds: int) -> Plan:
    """The best use that was found for the dice that are ready."""
    ready = [index for index, die in enumerate(battle.dice) if die.state == "ready"]
    dice = tuple(sorted(ready, key=lambda index: battle.dice[index].face))[-_MOST_DICE:]
    # The die that the power would give is planned for as the last of the hand.
    hand = [*battle.dice, *(Die(p.face) for p in loadout.power.parts if isinstance(p, NewDie))]
    targets = [_target(foe, battle, hand, health) for foe in battle.opponents]
    blows = sum([len(target.blows) for target in targets])
    fight = Fight(_rate(targets), len(targets), blows, wounds)
    faces = tuple([die.face for die in hand])
    hero = _Hero(health, faces, *_set_off(hand, loadout, fight), itertools.count())
    best = _plan_kills(dice, targets, hero)
    if battle.wants:
        for fed in _firing_sets(loadout.pattern, battle.fed, dice, hero.faces, battle.wild):
            plan = _plan_with_power(fed, dice, targets, loadout, hero, wounds)
            if plan.worth > best.worth:
                best = plan
        if all(step.verb != "power" for step in best.steps):
            best = _with_a_die_banked(best, loadout.pattern, battle, dice)
    return best


def _set_off(hand: list[Die], loadout: Loadout, fight: Fight) -> tuple[list[float], list[float]]:
    """For each die, the worth of the marks and relics that it sets off: striking, and parrying."""
    worths = {"strike": [0.0] * len(hand), "parry": [0.0] * len(hand)}
    for perk in (*loadout.relics, *loadout.marks.values()):
        for when in perk.parts:
            if not isinstance(when, When) or when.moment not in ("strike", "parry", "place"):
                continue
            is_mark = perk.name in loadout.marks
            for index, die in enumerate(hand):
                is_own = die.mark == perk.name if is_mark else die.mark or when.only != "marked"
                if is_own and (not when.faces or die.face in when.faces):
                    for verb in worths if when.moment == "place" else (when.moment,):
                        worths[verb][index] += worth_of_effects(perk.parts, die.face, fight)
    return worths["strike"], worths["parry"]


def _target(foe: Opponent, battle: Battle, hand: list[Die], health: int) -> _Target:
    """Estimates a monster's threat, and translates its traits into the terms of the plan."""
    blows = tuple([blow.face for blow in foe.blows if blow.state == "open"])
    dice, damage = foe.dice, tuple([foe.damage_by(die) for die in hand])
    threat = dice.dice * ((dice.low + dice.high) / 2 + max(battle.round + 1 - dice.patience, 0))
    target = _Target(
        slot=foe.slot,
        health=foe.health,
        blows=blows,
        damage=damage,
        reach=tuple([foe.reach_of(die) for die in hand]),
        threat=0.0,
        backlash=0,
        finisher=0,
        warded=False,
        stagger=foe.stagger,
        announced=sum(foe.announced),
    )
    for trait in foe.traits:
        match trait:
            case traits.Rage(more) if len(blows) > 1:
                target = target._replace(backlash=more)
            case traits.Echo(face):
                target = target._replace(backlash=face // 2)
            case traits.Thorns(thorns):
                target = target._replace(backlash=thorns if health > thorns else int(_DEATH))
            case traits.Undying(least):
                target = target._replace(finisher=least)
            case traits.Ward() if max(foe.damage) == 1:
                target = target._replace(warded=True, damage=tuple([die.face for die in hand]))
            case traits.Swarm(most):
                target = target._replace(cap=most)
            case traits.Retort(moment="parry", more=more):
                target = target._replace(parry_cost=more)
            case traits.Burst(monsters, hero):
                target = target._replace(burst=monsters, prize=-_DEATH if hero >= health else 0.0)
            case traits.Bounty(treasure):
                target = target._replace(prize=treasure * HEALTH_PER_TREASURE)
            case traits.WindUp(every, great):
                threat += sum(great) / every
            case traits.Gathering():
                threat *= min(battle.round + 2, 4)
            case traits.Feint(higher) if higher > 1:
                threat *= 2
            case traits.Rally(more):
                threat += more * sum([other.dice.dice for other in battle.opponents])
            case traits.Web() | traits.Jinx() | traits.Mender() | traits.Shelter():
                threat += 3
            case (
                traits.Sap() | traits.Silence() | traits.Dull() | traits.Wither() | traits.Regrow()
            ):
                threat += 2
    return target._replace(threat=max(threat * _FUTURE_SHARE, _LEAST_THREAT))


def _rate(targets: Sequence[_Target]) -> float:
    """What a point of damage is worth in health."""
    return sum([target.threat for target in targets]) / _DAMAGE_PER_ROUND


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


def _plan_kills(dice: Indexes, targets: list[_Target], hero: _Hero) -> Plan:
    """The best plan that first spends some dice, or none, on kills and staggers."""
    if not targets:
        return Plan(0.0, ())
    best = _plan_parries(dice, targets, hero)
    if next(hero.tries) > _MOST_TRIES:
        return best
    for index, target in enumerate(targets):
        if sum([target.damage[die] for die in dice]) < (target.stagger or target.health):
            continue
        for goal in _goals(target, others=targets[:index] + targets[index + 1 :]):
            for used in _dice_for_damage(
                dice, target.damage, goal.damage, goal.finisher, target.warded
            ):
                plan = _plan_kills(_without(dice, used), goal.after, hero)
                worth = plan.worth + goal.prize
                worth += sum([hero.on_strike[die] - goal.backlash for die in used])
                if worth > best.worth:
                    steps = [PlannedDie("strike", die, _DEATH, target.slot) for die in used]
                    best = plan._replace(worth=worth, steps=(*steps, *plan.steps))
    return best


def _goals(target: _Target, others: list[_Target]) -> Iterator[_DamageGoal]:
    burnt = [_hit(other, target.burst) for other in others] if target.burst else others
    left_alive = [other for other in burnt if other.health > 0]
    yield _DamageGoal(target.health, target.finisher, 0, left_alive, target.prize)
    if 0 < target.stagger < target.health:
        left = target.health - target.stagger
        staggered = target._replace(health=left, stagger=0, announced=0, warded=False)
        yield _DamageGoal(
            target.stagger, finisher=0, backlash=target.backlash, after=[staggered, *others]
        )


@lru_cache(maxsize=65536)
def _dice_for_damage(
    dice: Indexes, damage: Numbers, need: int, finisher: int, warded: bool
) -> list[Indexes]:
    """Sets of dice that deal `need` damage.

    Only two sets are worth trying: the one with the fewest dice, and the one that wastes least.
    """

    def total(used: Indexes) -> int:
        if warded:
            return 1 + sum([damage[die] for die in used[1:]])
        return sum([damage[die] for die in used])

    ways = [
        used
        for count in range(1, len(dice) + 1)
        for used in itertools.combinations([die for die in dice if damage[die]], count)
        if total(used) >= need and damage[used[-1]] >= finisher
    ]
    if not ways:
        return []
    return sorted({min(ways, key=lambda used: (len(used), total(used))), min(ways, key=total)})


def _without(dice: Indexes, used: Indexes) -> Indexes:
    return tuple([die for die in dice if die not in used])


def _plan_parries(dice: Indexes, targets: list[_Target], hero: _Hero, caution: float = 1.0) -> Plan:
    """Plans dice that kill nothing. Each blow, heaviest first, takes the cheapest die that parries.

    A die strikes instead if that is worth more than the blow times `caution`. If the hero would
    die, the plan is made again with so much caution that every possible parry is made.
    """
    ordered, rate, strikes = sorted(targets, key=_urgency), _rate(targets), []
    for die in dice:
        worth, slot, share = 0.0, None, rate
        for target in ordered:
            damage = min(target.damage[die], target.health - 1)
            own = damage * share - target.backlash + hero.on_strike[die]
            if damage and own > worth:
                worth, slot = own, target.slot
            # Damage brings forward the death of this monster and of those killed after it.
            share -= target.threat / _DAMAGE_PER_ROUND
        strikes.append(_Strike(worth, die, slot))
    strikes.sort(
        key=lambda strike: (strike.worth - hero.on_parry[strike.die], hero.faces[strike.die])
    )
    parries, unparried, gained = [], [], 0.0
    blows = [(blow, target) for target in targets for blow in target.blows]
    for blow, target in sorted(blows, reverse=True):
        cost = target.parry_cost * (len(target.blows) - 1) / 2
        for strike in strikes:
            extra = hero.on_parry[strike.die] - cost
            if target.reach[strike.die] >= blow and strike.worth < blow * caution + extra:
                strikes.remove(strike)
                parries.append(PlannedDie("parry", strike.die, blow + extra, target.slot, blow))
                gained += extra
                break
        else:
            unparried.append(blow)
    taken = sum(unparried)
    if taken >= hero.health and caution < _DEATH:
        return _plan_parries(dice, targets, hero, _DEATH)
    steps = [
        PlannedDie("strike", strike.die, strike.worth, strike.slot)
        for strike in strikes
        if strike.slot is not None
    ]
    worth = gained + sum([step.worth for step in steps]) - taken - _future_cost(targets)
    if taken >= hero.health:
        worth -= _DEATH
    # A strike that sets something off goes first, as it may change what needs a parry.
    first = [step for step in steps if hero.on_strike[step.die] > 0]
    last = [step for step in steps if step not in first]
    return Plan(worth, (*first, *parries, *last), rate, tuple(unparried))


def _firing_sets(
    power: Power, fed: Numbers, dice: Indexes, faces: Numbers, wild: Indexes
) -> Iterator[Indexes]:
    """Each set of these dice that would fire the power, in an order in which it takes them."""
    for place, die in enumerate(dice):
        face = power.wild_face(fed, faces[die]) if die in wild else faces[die]
        if not power.takes(fed, face):
            continue
        if power.is_met((*fed, face)):
            yield (die,)
        else:
            later = (*dice[place + 1 :], *(each for each in dice[:place] if each in wild))
            yield from (
                (die, *rest) for rest in _firing_sets(power, (*fed, face), later, faces, wild)
            )


def _plan_with_power(
    fed: Indexes, dice: Indexes, targets: list[_Target], loadout: Loadout, hero: _Hero, wounds: int
) -> Plan:
    """The best plan that starts by firing the power with the dice in `fed`."""
    dice, gain, face = _without(dice, fed), 0.0, hero.faces[fed[0]]
    for part in loadout.power.parts:
        match part:
            case Burn(damage, per_pip):
                targets = [_hit(target, damage + per_pip * face) for target in targets]
            case Jab(damage, per_pip):
                weakest = min(targets, key=lambda target: target.health)
                hit = _hit(weakest, damage + per_pip * face)
                targets = [hit if target is weakest else target for target in targets]
            case WeakenBlows(less):
                targets = [t._replace(blows=_lowered(t.blows, less, len(t.blows))) for t in targets]
            case Block(less):
                worst = max(targets, key=lambda target: max(target.blows, default=0))
                blocked = worst._replace(blows=_lowered(worst.blows, less, 1))
                targets = [blocked if target is worst else target for target in targets]
            case StrikeBonus(bonus, factor):
                targets = [_with_bonus(target, bonus, factor) for target in targets]
            case NewDie():
                dice = (*dice, len(hero.faces) - 1)
            case NewRerolls(count):
                gain += 0.5 * count
            case Restore(restored):
                gain += min(restored, wounds)
    plan = _plan_kills(dice, [target for target in targets if target.health > 0], hero)
    steps = [PlannedDie("power", die, _DEATH) for die in fed]
    return plan._replace(worth=plan.worth + gain, steps=(*steps, *plan.steps))


def _hit(target: _Target, damage: int) -> _Target:
    """The monster after it takes that much damage from the power."""
    left = max(target.health - damage, 1 if damage < target.finisher else 0)
    stagger = max(target.stagger - damage, 0)
    announced = target.announced if stagger else 0
    return target._replace(health=left, stagger=stagger, announced=announced)


def _lowered(blows: Numbers, less: int, count: int) -> Numbers:
    """The blows after the `count` heaviest are lowered by `less`."""
    heaviest = sorted(blows, reverse=True)
    return (*[blow - less for blow in heaviest[:count] if blow > less], *heaviest[count:])


def _with_bonus(target: _Target, bonus: int, factor: int) -> _Target:
    damage = [min((each + bonus) * factor, target.cap) if each else 0 for each in target.damage]
    return target._replace(damage=tuple(damage))


def _with_a_die_banked(plan: Plan, power: Power, battle: Battle, dice: Indexes) -> Plan:
    """The plan with its least useful die left in the power for a later round, if that pays."""
    worths = dict.fromkeys(dice, 0.0) | {step.die: step.worth for step in plan.steps}
    spare = [
        (worth, die)
        for die, worth in worths.items()
        if worth < _BANKED * plan.rate
        and die not in battle.wild
        and power.takes(battle.fed, battle.dice[die].face)
        and not power.is_met((*battle.fed, battle.dice[die].face))
    ]
    if not spare:
        return plan
    _, die = min(spare)
    steps = [step for step in plan.steps if step.die != die]
    return plan._replace(steps=(*steps, PlannedDie("power", die, _BANKED * plan.rate)))


def die_to_reroll(battle: Battle, loadout: Loadout, plan: Plan) -> int | None:
    """The die that gains most from a reroll, or `None` if none gains enough.

    It compares each die's worth in the plan with the average, over its sides, of that side's best
    use.
    """
    if not plan.rate:
        return None
    answers = [trait for foe in battle.opponents for trait in foe.traits]
    price = sum([t.blow for t in answers if isinstance(t, traits.Retort) and t.moment == "reroll"])
    steps, best, most = {step.die: step for step in plan.steps}, None, _LEAST_REROLL_GAIN + price
    power_is_unfed = battle.wants and all(step.verb != "power" for step in plan.steps)
    worth_of_face = [0.0] * len(battle.opponents[0].damage)
    for face in range(1, len(worth_of_face)):
        strike = max([foe.damage[face] for foe in battle.opponents]) * plan.rate
        reach = max([foe.reach[face] for foe in battle.opponents])
        worth_of_face[face] = max([strike, *[blow for blow in plan.unparried if blow <= reach]])
        power, fed = loadout.pattern, battle.fed
        if power_is_unfed and power.takes(fed, face) and power.is_met((*fed, face)):
            worth_of_face[face] = max(worth_of_face[face], 4.0)
    for index, die in enumerate(battle.dice):
        if not die.is_placed:
            step, expected = steps.get(index, PlannedDie("", index, 0.0)), 0.0
            for side in die.sides:
                mark = loadout.marks[side.mark].worth * plan.rate if side.mark else 0.0
                still_parries = step.blow if side.face >= step.blow else 0
                expected += (max(still_parries, worth_of_face[side.face]) + mark) / 6
            if expected - step.worth > most:
                best, most = index, expected - step.worth
    return best
