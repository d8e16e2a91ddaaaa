"""The forecast with healing, and the cost of a fight, against plain searches of every choice."""

import math
import random
from functools import cache
from itertools import product

import pytest

import roguelike
from roguelike.dice.forecast import Fight, Foe, Hero, chance_with_healing, expected_cost, forecast
from tests.dice.test_forecast import BOTH, CRITICAL, PLAIN, harm, random_kind, struck


def rounds(foes, health, left, shielded):
    """The chance of each health that the monsters' attacks leave."""
    attacks = [foe.deals for foe, still in zip(foes, left, strict=True) if still][shielded:]
    for wounds in product(*(enumerate(attack) for attack in attacks)):
        chance = math.prod(each for _, each in wounds)
        yield chance, max(0, health - sum(wound for wound, _ in wounds))


def outcomes(fight, state, choice):
    """Where a choice leads: a foe's index to attack it, or a stock's index and None to heal."""
    health, left, counts, shielded = state
    if isinstance(choice, int):
        acts = enumerate(fight.foes[choice].takes)
        turns = [(chance, health, struck(left, choice, n), counts) for n, chance in acts]
    else:
        healed = min(health + fight.stock[choice[0]][0], fight.hero.full_health)
        turns = [(1, healed, left, struck(counts, choice[0], 1))]
    for first, health, left, counts in turns:
        for second, after in rounds(fight.foes, health, left, shielded):
            if first * second:
                yield first * second, (after, left, counts, False)


def searched(fight, at_the_end, choices):
    """The worth of the best choices, with a round that changes nothing tried again."""

    @cache
    def worth(state):
        if not (state[0] and any(state[1])):
            return at_the_end(state[0])
        worths = []
        for choice in choices(state):
            moves = [move for move in outcomes(fight, state, choice) if move[1] != state]
            worths.append(sum(p * worth(to) for p, to in moves) / sum(p for p, _ in moves))
        return max(worths)

    hero, foes, stock = fight
    counts = tuple(count for _, count in stock)
    return worth((hero.health, tuple(foe.health for foe in foes), counts, hero.shielded))


def best_chance(fight):
    def choices(state):
        health, left, counts, _ = state
        drinks = [(at, None) for at, count in enumerate(counts) if count]
        return [at for at, still in enumerate(left) if still] + drinks * (
            health < fight.hero.full_health
        )

    return searched(fight, bool, choices)


def random_fights(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        shares = rng.choice([PLAIN, CRITICAL, BOTH])
        kinds = rng.choices([random_kind(rng, shares) for _ in range(2)], k=rng.randint(1, 3))
        foes = tuple(Foe(*kind, rng.randint(1, kind[2])) for kind in kinds)
        amounts = sorted(rng.sample([1, 2, 4, 9], rng.randint(1, 2)))
        stock = tuple((amount, rng.randint(1, 2)) for amount in amounts)
        yield Fight(Hero(rng.randint(1, 6), 6, rng.random() < 0.3), foes, stock)


def test_no_way_of_drinking_and_attacking_beats_the_forecast_with_items():
    helped = 0
    for fight in random_fights(1, 40):
        assert chance_with_healing(fight) == pytest.approx(best_chance(fight), abs=1e-9)
        helped += best_chance(fight) > forecast(fight.hero, fight.foes).chance + 0.01
    assert helped > 10


def test_the_cost_is_the_health_lost_by_always_taking_the_first_target():
    for hero, foes, _ in random_fights(2, 60):

        def first_target(state, hero=hero, foes=foes):
            health, left, _, shielded = state
            alive = [at for at, still in enumerate(left) if still]
            now = tuple(foes[at]._replace(health=left[at]) for at in alive)
            return [alive[forecast(Hero(health, hero.full_health, shielded), now).targets[0]]]

        left = searched(Fight(hero, foes), float, first_target)
        assert expected_cost(hero, foes) == pytest.approx(hero.health - left, abs=1e-9)


def test_past_255_drinks_there_is_no_forecast_with_items():
    hero, foes = Hero(1, 2, False), (Foe(harm(0.5, PLAIN), (0.5, 0.5), 1, 1),)
    assert chance_with_healing(Fight(hero, foes, ((1, 255),))) > forecast(hero, foes).chance
    assert chance_with_healing(Fight(hero, foes, ((1, 256),))) is None


def test_the_largest_fight_is_solved_with_a_few_kinds_of_healing_and_not_with_eight():
    hero = Hero(13, 13, False)
    foes = tuple(Foe(harm(0.9, PLAIN), (0.9, 0.1), health, health) for health in (30, 29))
    kinds = tuple((amount, 1) for amount in range(1, 9))
    assert chance_with_healing(Fight(hero, foes, kinds[:3])) > forecast(hero, foes).chance
    assert chance_with_healing(Fight(hero, foes, kinds)) is None


def test_outside_a_fight_there_is_neither_figure():
    view = roguelike.new_game("keep").view()
    assert (view.forecast_with_items, view.expected_cost) == (None, None)
