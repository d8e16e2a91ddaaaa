"""A relic works for the faces and at the moments that its entry words, and for no others."""

import pytest

FACES = range(1, 7)
BAT = "vampire bat"
"""Its rule changes nothing within a round."""


def fight_with(descent, relic, hand, blows=(6, 6, 4, 4)):
    fight = descent.start(relic, health=(60, 90)).fight(f"{BAT}, goblin", blows, hand)
    return fight.wound(BAT, 900)


def fired(fight, *ids):
    return fight.act(*ids).kinds.count("fire")


@pytest.mark.parametrize(
    ("relic", "damage"),
    [
        ("whetstone", [3, 4, 3, 4, 5, 6]),
        ("war hammer", [1, 2, 3, 4, 5, 8]),
        ("crooked dagger", [2, 2, 4, 4, 6, 6]),
        ("trident", [1, 2, 5, 4, 5, 6]),
        ("berserker's mask", [2, 3, 4, 5, 6, 7]),
    ],
)
def test_a_relic_sharpens_only_its_own_faces(descent, relic, damage):
    views = {face: fight_with(descent, relic, (face,) * 4).game.view() for face in FACES}
    assert [views[f].previews[f"strike {BAT} with {f}"].damage[0] for f in FACES] == damage


@pytest.mark.parametrize(
    ("relic", "highest"),
    [
        ("buckler", [7, 2, 3, 4, 5, 6]),
        ("parrying dagger", [2, 3, 4, 5, 6, 7]),
        ("tower shield", [1, 5, 6, 7, 5, 6]),
    ],
)
def test_a_relic_lets_only_its_own_faces_parry_higher_blows(descent, relic, highest):
    def parried(face):
        # The troll's great blow is a 7.
        fight = descent.start(relic, health=(90, 90))
        fight.fight("troll, goblin, orc", (1,) * 6, (1,) * 4)
        ids = fight.next_round((5, 6, 1, 2, 3, 4), (face,) * 4).ids
        return max(int(id.split()[1]) for id in ids if id.startswith("parry"))

    assert [parried(face) for face in FACES] == highest


@pytest.mark.parametrize(
    ("relic", "times"),
    [
        ("fire poker", [2, 2, 0, 0, 0, 0]),
        ("frost blade", [0, 0, 2, 0, 0, 0]),
        ("mace", [0, 0, 0, 2, 0, 0]),
        ("mjolnir", [0, 0, 0, 0, 0, 2]),
        ("war drum", [2, 2, 2, 0, 0, 0]),
        ("scythe", [0, 0, 0, 0, 2, 2]),
        ("twin blade", [0, 0, 1, 0, 0, 0]),
    ],
)
def test_two_strikes_fire_a_relic_only_with_its_faces(descent, relic, times):
    def struck(face):
        fight = fight_with(descent, relic, (face,) * 4).wound("goblin", 900)
        return fired(fight, *[f"strike {BAT} with {face}"] * 2)

    assert [struck(face) for face in FACES] == times


@pytest.mark.parametrize(
    ("relic", "times"),
    [
        ("tinderbox", [1, 1, 1, 1, 1, 1]),
        ("black cat", [2, 2, 0, 0, 0, 0]),
        ("horseshoe", [0, 0, 0, 0, 1, 0]),
    ],
)
def test_two_rerolls_fire_a_relic_only_if_its_faces_come_up(descent, relic, times):
    def rerolled(face):
        fight = fight_with(descent, relic, (3,) * 4).roll(face, face)
        return fired(fight, "reroll 3", "reroll 3")

    assert [rerolled(face) for face in FACES] == times


@pytest.mark.parametrize(
    ("relic", "exact", "spare"),
    [
        ("spiked shield", 0, 2),
        ("duelling glove", 2, 0),
        ("dancing slipper", 2, 2),
        ("hand mirror", 1, 0),
    ],
)
def test_two_parries_fire_a_relic_by_whether_they_are_exact(descent, relic, exact, spare):
    def parried(face):
        fight = fight_with(descent, relic, (face,) * 4, blows=(3, 3, 1, 1))
        return fired(fight, *[f"parry 3 with {face}"] * 2)

    assert (parried(3), parried(4)) == (exact, spare)


def test_the_brass_bell_rings_for_each_parry_with_a_five(descent):
    def parried(face):
        fight = descent.start("brass bell").fight(f"{BAT}, orc", (face,) * 4, (face,) * 4)
        return sum(fired(fight, f"parry {max(fight.blows)} with {face}") for _ in range(2))

    assert [parried(face) for face in FACES] == [0, 0, 0, 0, 2, 0]


@pytest.mark.parametrize(
    ("relic", "exact", "spare"),
    [("powder keg", 2, 2), ("miser's purse", 2, 2), ("vampire's fang", 2, 0), ("cleaver", 1, 0)],
)
def test_two_kills_fire_a_relic_by_whether_they_are_exact(descent, relic, exact, spare):
    def killed(face):
        fight = descent.start(relic, health=(60, 90))
        fight.fight(f"{BAT}, goblin, orc", (1,) * 6, (face,) * 4)
        return sum(
            fired(fight.wound(name, 3), f"strike {name} with {face}") for name in ("goblin", "orc")
        )

    assert (killed(3), killed(4)) == (exact, spare)


@pytest.mark.parametrize(
    ("relic", "rolled", "hand", "blows"),
    [
        ("knucklebone", (6, 4, 3, 1, 2), [6, 4, 3, 1, 2], [7, 4, 3, 2]),
        ("devil's die", (6, 4, 3, 2, 1), [6, 4, 3, 2, 1], [6, 5, 4, 3]),
        ("lodestone", (6, 4, 3, 1), [7, 4, 3, 1], [5, 4, 3, 2]),
        ("chain mail", (6, 4, 3, 1), [6, 4, 3, 1], [4, 4, 3, 2]),
    ],
)
def test_a_relic_of_each_round_works_in_the_second_too(descent, relic, rolled, hand, blows):
    fight = fight_with(descent, relic, rolled).next_round((5, 4, 3, 2), rolled)
    assert (fight.hand, fight.blows) == (hand, blows)


def test_the_rabbits_foot_gives_two_more_rerolls_in_every_round(descent):
    fight = fight_with(descent, "rabbit's foot", (1,) * 4)
    assert fight.view.battle.rerolls == 2 + 1 + 2
    assert fight.act("end round").view.battle.rerolls == 2 + 2


def test_the_crown_of_thorns_is_silent_after_a_round_without_a_wound(descent):
    fight = descent.start("crown of thorns").fight(BAT, (1, 1), (1,) * 4)
    assert fired(fight, "parry 1 with 1", "parry 1 with 1", "end round") == 0


def test_the_thunderstone_hits_every_monster_only_when_the_power_fires(descent):
    fight = descent.start("thunderstone", kit="lance").fight(f"{BAT}, orc", (1,) * 4, (6, 3, 1, 1))
    assert fight.act(f"strike {BAT} with 1", "power with 6").lost == [1, 0]
    assert fight.act("power with 3").lost == [1 + 2, 9 + 2]


def test_the_elder_wand_adds_three_to_the_highest_die(descent):
    fight = fight_with(descent, "elder wand", (4, 3, 3, 1))
    assert fight.act("power with 1").hand == [7, 3, 3]


def test_the_powder_keg_hits_every_other_monster(descent):
    fight = descent.start("powder keg").fight(f"{BAT}, goblin, orc", (1,) * 6, (1,) * 4)
    assert fight.wound("goblin", 1).act("strike goblin with 1").lost == [6, 6]
