import random
from functools import cache

import pytest

from roguelike.dice.forecast import Foe, Hero, forecast


def best_chances(hero, foes):
    """The chance to win after attacking each foe, trying every target on every turn.

    Written attack by attack, with none of the forecast's short cuts.
    """

    @cache
    def monsters_turn(index, health, blows, shield, unchanged):
        """(a, b): the chance to win is a + b * the chance from the state the round began in."""
        if health <= 0:
            return 0, 0
        if not any(blows):
            return 1, 0
        if index == len(foes):
            return (0, 1) if unchanged else (max(heros_turn(health, blows, shield).values()), 0)
        if not blows[index]:
            return monsters_turn(index + 1, health, blows, shield, unchanged)
        if shield:
            return monsters_turn(index + 1, health, blows, False, False)
        return mixed(
            (chance, monsters_turn(index + 1, health - n, blows, False, unchanged and not n))
            for n, chance in enumerate(foes[index].deals)
        )

    @cache
    def heros_turn(health, blows, shield):
        rounds = {}
        for target, foe in enumerate(foes):
            if blows[target]:
                rounds[target] = mixed(
                    (chance, monsters_turn(0, health, struck(blows, target, n), shield, n == 0))
                    for n, chance in enumerate(foe.takes)
                )
        best = max(won / (1 - again) for won, again in rounds.values())
        return {target: won + again * best for target, (won, again) in rounds.items()}

    return heros_turn(hero.health, tuple(foe.health for foe in foes), hero.shielded)


def mixed(weighted):
    weighted = list(weighted)
    return tuple(sum(chance * pair[i] for chance, pair in weighted) for i in (0, 1))


def struck(blows, target, count):
    return tuple(max(left - count * (i == target), 0) for i, left in enumerate(blows))


PLAIN, CRITICAL, ARMED, BOTH, UNEVEN = (1,), (0.75, 0.25), (0, 1), (0, 0.75, 0, 0.25), (0, 0.5, 0.5)
"""The share of hits that does each amount of damage, from 1 up."""


def harm(hit, shares):
    return (1 - hit, *(hit * share for share in shares))


def random_kind(rng, shares):
    deals = harm(rng.uniform(0.02, 0.95), rng.choice([PLAIN, CRITICAL, ARMED]))
    return harm(rng.uniform(0.2, 1), shares), deals, rng.randint(1, 4)


def assert_best(hero, foes):
    expected, found = best_chances(hero, foes), forecast(hero, foes)
    assert found.chance == pytest.approx(max(expected.values()), abs=1e-9)
    assert expected[found.targets[0]] == pytest.approx(found.chance, abs=1e-9)
    assert sorted(found.targets) == list(range(len(foes)))


def test_no_choice_of_targets_beats_the_forecast_and_its_own_reaches_it():
    rng = random.Random(1)
    for _ in range(150):
        shares = rng.choice([PLAIN, CRITICAL, ARMED, BOTH, UNEVEN])
        kinds = [random_kind(rng, shares) for _ in range(rng.randint(1, 4))]
        foes = tuple(Foe(*kind, rng.randint(1, kind[2])) for kind in kinds)
        assert_best(Hero(rng.randint(1, 6), 6, rng.random() < 0.5), foes)


def test_among_twins_the_weakest_is_the_best_target():
    rng = random.Random(2)
    for _ in range(100):
        kinds = rng.choices([random_kind(rng, PLAIN), random_kind(rng, PLAIN)], k=rng.randint(2, 4))
        foes = tuple(Foe(*kind, rng.randint(1, kind[2])) for kind in kinds)
        assert_best(Hero(rng.randint(1, 6), 6, False), foes)


def test_a_duel_to_first_blood_is_a_geometric_series():
    duel = (Foe(harm(0.5, PLAIN), (0.75, 0.25), 1, 1),)
    plain = 0.5 / (1 - 0.5 * 0.75)
    assert forecast(Hero(1, 1, False), duel).chance == pytest.approx(plain)
    assert forecast(Hero(1, 1, True), duel).chance == pytest.approx(0.5 + 0.5 * plain)


def test_only_a_certain_result_is_forecast_as_certain():
    assert forecast(Hero(30, 30, False), (Foe(harm(0.99, PLAIN), (0.99, 0.01), 1, 1),)).chance < 1
    assert forecast(Hero(1, 1, False), (Foe(harm(0.01, PLAIN), (0.01, 0.99), 20, 20),)).chance > 0
    assert forecast(Hero(1, 1, False), (Foe(harm(0.5, PLAIN), (1.0, 0.0), 3, 3),)).chance == 1
    assert forecast(Hero(9, 9, False), (Foe(harm(0.0, PLAIN), (1.0, 0.0), 1, 1),)).chance == 0


def test_foes_may_take_different_amounts_from_one_attack():
    rng = random.Random(3)
    for _ in range(40):
        kinds = [random_kind(rng, shares) for shares in rng.sample([PLAIN, BOTH, UNEVEN], 2)]
        assert_best(Hero(4, 6, False), tuple(Foe(*kind, kind[2]) for kind in kinds))


def test_in_a_hopeless_fight_the_foe_that_can_be_hit_is_the_first_target():
    foes = Foe(harm(0, PLAIN), (0.5, 0.5), 1, 1), Foe(harm(0.5, PLAIN), (0.5, 0.5), 1, 1)
    assert forecast(Hero(1, 1, False), foes) == (0, (1, 0))
