import pytest

from roguelike.modes.base.request import Request, Unlock
from roguelike.modes.descent.table import descent_rules
from roguelike.ui.session.standing import Standing
from roguelike.ui.window.play import ending
from tests.ui.window.scripts import escaped, played


def test_a_win_leads_with_the_winner_and_the_haul_and_gives_the_seed(sit):
    sitting = sit()
    escaped(sitting)
    haul = sitting.context.store.character("Ada").treasure
    assert f"Winner Ada Haul {haul} treasure" in sitting.frame.words
    assert f"Seed {sitting.session.view().seed}" in sitting.frame.words


def test_a_defeat_leads_with_the_killer(sit, drawn):
    den = drawn("@-1-!-B\n1 = monster: dark elf x6")
    sitting = sit().open(Request.of("keep", name="Ada", hero="paladin", map=den, seed=1))
    sitting.press("RIGHT")
    while sitting.session.outcome is None:
        sitting.press("N1")
    sitting.press("RETURN")
    assert "Defeated by Dark elf" in sitting.frame.words


def test_every_seat_has_a_card_that_says_whether_it_won(sit):
    sitting = sit().open(Request.of("mansion", players=3, bots=3, seed=3))
    list(played(sitting))
    sitting.press("RETURN")
    winners = sitting.session.outcome.winners
    for seat in sitting.session.view().table.seats:
        name = seat.figure.name
        assert f"{'Winner' if name in winners else 'Lost'} {name}" in sitting.frame.words


@pytest.mark.parametrize("count", [1, 4, 22])
def test_every_unlock_has_a_legible_card_in_the_smallest_window(sit, monkeypatch, count):
    relics = sorted(descent_rules().relics, key=lambda relic: -len(relic.about))[:count]
    standing = Standing("Ada is rich.", [Unlock(e.name, e.about, e.tile) for e in relics])
    monkeypatch.setattr(ending, "standing_of", lambda _: standing)
    sitting = sit()
    escaped(sitting)
    words, tips = sitting.frame.words, " ".join(spot.tip for spot in sitting.frame.hotspots)
    assert words.count("Unlocked") == count
    assert all(relic.about in words + tips for relic in relics)
    assert sitting.frame.faults() == []


@pytest.mark.parametrize("name", ["sea hag", "Captain Marrow", "the Long Frost"])
def test_the_ending_shows_a_maps_own_boss_whatever_it_is_called(sit, drawn, name):
    stats = "{ attack = 3, defence = 1, agility = 1, health = 1 }"
    entry = f'name = "{name}"\npicture = "skeleton"\nstats = {stats}\nboss = true'
    lair = drawn(f"@-!-B\n\n[[monsters]]\n{entry}")
    sitting = sit().open(Request.of("keep", name="Ada", hero="paladin", map=lair, seed=1))
    for id in ("go east", "go east"):
        sitting.session.act(id)
    while sitting.session.outcome is None:
        sitting.session.act(sitting.session.actions()[0].id)
    assert ending._slain_boss(sitting.session) == "skeleton"
