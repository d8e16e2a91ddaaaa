"""The luck meter counts every roll, from the side of the player whom it concerned."""

import math

import pytest

import roguelike
from roguelike.components.battle import Attack, CriticalHit
from roguelike.components.exploration import Arrived
from roguelike.components.haunt import Insane, RollSpeed
from roguelike.ecs.systems import signal
from roguelike.ecs.tally import count_messages, luck
from roguelike.modes.bots import make_bot
from roguelike.modes.registry import GAME_NAMES
from roguelike.systems.battle.combat import CombatSystem
from roguelike.systems.battle.critical import CriticalSystem
from roguelike.systems.haunt.hunt import HuntSystem
from roguelike.systems.haunt.steps import SpeedSystem
from roguelike.ui.session.wording import luck_verdict
from tests.mansion_stage import guest, open_house


def test_a_guest_who_survives_three_attacks_with_one_wound_is_not_unlucky(stage):
    open_house(stage)
    guest(stamina=9)
    guest(Insane(), Arrived(None, first=False), strength=11)
    for rolls in (1, 4), (3, 2), (0, 0):
        stage.roll(*rolls)
        HuntSystem().process()
    count_messages(stage.messages)
    hunter, prey = luck()
    # A roll of 0 to 4 is at least one of 0 to 11 in 15 of their 60 pairs.
    assert (prey.player, prey.rolls, prey.won) == ("Agatha", 3, 2)
    assert prey.expected == pytest.approx(3 * 15 / 60)
    assert prey.deviations == pytest.approx(-hunter.deviations)
    assert luck_verdict(prey) == "lucky"


@pytest.mark.parametrize(
    ("speed", "rolled", "wager"), [(4, 2, (0.4, False)), (4, 3, (0.4, True)), (5, 3, (0.5, True))]
)
def test_a_roll_for_steps_goes_well_above_the_middle_of_its_range(stage, speed, rolled, wager):
    guest(RollSpeed(), speed=speed)
    stage.roll(rolled)
    SpeedSystem().process()
    assert stage.messages[0].odds == (("Agatha", *wager),)


def test_a_monsters_critical_hit_is_the_heros_bad_luck(stage):
    hero = stage.hero()
    signal(hero, Attack(stage.monster("dragon", CriticalHit(25))))
    stage.roll((6,), (1,), 25)
    CombatSystem().process()
    CriticalSystem().process()
    assert stage.messages[1].odds == (("Ada", 0.75, False),)


@pytest.mark.parametrize("mode", GAME_NAMES)
def test_every_roll_counts_and_fair_dice_meet_their_odds(mode):
    won = expected = variance = 0
    for seed in range(3 if mode == "descent" else 12):
        game, bot = roguelike.new_game(mode, seed=seed), make_bot(mode)
        while actions := game.actions():
            for message in game.act(bot.choose(game.view(previews=False), actions)):
                # In an ambush the monsters roll only for their order among themselves.
                is_ambush = message.kind == "initiative" and message.chance is None
                assert bool(message.odds) == bool(message.dice) or is_ambush
                for _, chance, went_well in message.odds:
                    won, expected = won + went_well, expected + chance
                    variance += chance * (1 - chance)
    assert abs(won - expected) < 4 * math.sqrt(variance)
