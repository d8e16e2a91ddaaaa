import pytest

from tests.bots.dungeons import choices, layout

QUIET = "mode: run\n{}\n. = empty: nothing"


def test_the_reckless_bot_sees_every_room_before_it_leaves():
    caves = layout(QUIET.format("@-X-.\n|   |\n.   ."))
    played = list(choices("run", "reckless", 1, map=caves))
    assert len({view.position for view, _, _ in played}) == 5
    assert played[-1][2] == "leave"


def test_the_reckless_bot_never_flees():
    played = [step for seed in range(5) for step in choices("run", "reckless", seed, hero="wizard")]
    assert any(view.foes for view, _, _ in played)
    assert all(chosen != "flee" for _, _, chosen in played)


def test_the_careful_bot_enters_no_new_room_once_it_is_half_dead_and_knows_the_exit():
    retreats = 0
    for seed in range(12):
        seen, is_leaving, knows_exit = set(), False, False
        for view, _, chosen in choices("run", "careful", seed, hero="wizard", size="medium"):
            assert not is_leaving or view.position in seen
            seen.add(view.position)
            knows_exit |= chosen in ("stay", "leave")
            is_hurt = view.figure.health * 2 <= view.figure.full_health
            is_leaving |= knows_exit and is_hurt and not view.foes
        retreats += is_leaving
    assert retreats


@pytest.mark.parametrize("seed", range(4))
def test_the_careful_bot_fights_a_troll_that_it_cannot_go_round(seed):
    caves = layout(QUIET.format("@-1-X") + "\n1 = monster: troll, orc")
    ids = [chosen for _, _, chosen in choices("run", "careful", seed, map=caves, hero="wizard")]
    assert "flee" not in ids
