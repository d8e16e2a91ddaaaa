"""What The Descent tells its player is true, and comes at the right moment."""

import pytest

from roguelike.ui.session.help import guidance
from roguelike.ui.text.scene import status_in_words


def hints(run):
    return {hint.situation: hint.action for hint in run.game.view().hints}


@pytest.mark.parametrize(
    ("monsters", "blows", "hand"),
    [
        ("goblin", [1, 1], [4, 3, 1, 1]),
        ("skeleton", [1, 1], [5, 4, 3, 1]),
        ("goblin, raven", [1, 1, 2], [6, 6, 5, 4]),
    ],
)
def test_with_a_winning_hand_the_only_lesson_leads_to_the_win(descent, monsters, blows, hand):
    run = descent.start().fight(monsters, blows, hand)
    while run.view.battle:
        assert set(hints(run)) == {"strike"}
        run.act(hints(run)["strike"])


def test_no_reroll_is_advised_while_the_power_would_make_the_hand_win(descent):
    # The thief feeds the 4, and the other dice then do 2 * 9 to 17 health.
    assert "reroll" not in hints(descent.start(hero="thief").fight("orc", [1, 1], [5, 4, 3, 1]))


def test_a_reroll_is_advised_for_a_poor_hand(descent):
    assert hints(descent.start().fight("troll", [1, 1], [3, 2, 2, 1]))["reroll"] == "reroll 1"


def test_the_stairs_tip_waits_until_the_relic_is_taken(descent):
    run, seen = descent.start(health=(5, 30)).enter("reliquary", "stair"), ["descent relic"]
    assert "descend" in run.ids
    assert guidance(run.view, run.game.actions(), seen) is None
    run.act(run.ids[0])
    assert guidance(run.view, run.game.actions(), seen)[0] == "descent stair"


def test_an_ambush_is_not_said_to_strike_first(descent):
    run = descent.start(health=(5, 30)).act("rest")
    about = run.action("rest").about
    run.roll(100).act("rest")
    assert ("ambush" in run.kinds, run.health) == (True, 5 + 8)
    assert "strike" not in " ".join([about, *(message.text for message in run.messages)])


def test_the_hoard_is_shown_once_it_is_won(descent):
    run = descent.start(treasure=30).pools(6, 1).enter("dragon", "hoard")
    assert run.view.wealth == 30
    run.wound("dragon", 1).arrange([6]).act("strike dragon with 6")
    assert (run.view.treasure, run.view.hoard, run.game.outcome.treasure) == (30, 60, 90)
    assert "treasure 90" in status_in_words(run.view)
    assert "a hoard of 60" in run.game.outcome.summary[0]


def test_the_first_fight_points_at_a_parry_and_later_at_the_end_of_the_round(descent):
    fight = descent.start().fight("vampire bat, goblin", (5, 3, 3, 1), (6, 4, 3, 1))
    assert fight.game.view().hints[0].action == "parry 5 with 6"
    fight.act("strike goblin with 4", "parry 5 with 6", "parry 3 with 3", "parry 1 with 1")
    assert [hint.situation for hint in fight.game.view().hints] == ["end round", "take back"]


def test_no_lesson_points_away_from_a_strike_that_wins(descent):
    fight = descent.start().fight("goblin", (3, 1), (6, 4, 3, 1)).act("strike goblin with 4")
    assert [hint.action for hint in fight.game.view().hints] == ["strike goblin with 6"]
