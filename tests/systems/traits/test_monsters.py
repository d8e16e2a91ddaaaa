"""Each monster's rule, as its entry words it."""

import pytest

from roguelike.modes.descent.table import descent_rules

LOW = (1, 1, 1, 1)
TESTED = set()


def rule_of(*monsters):
    TESTED.update(monsters)
    return lambda test: test


@pytest.fixture
def fight(descent):
    return descent.start(health=(90, 90), treasure=10).fight


@rule_of("giant spider")
def test_a_spider_webs_the_highest_die_until_it_is_rerolled_or_the_spider_dies(descent):
    fight = descent.start().fight("giant spider, orc", (1, 1, 1), (3, 6, 2, 5))
    assert "webbed" in fight.refusal("strike orc with 6")
    assert fight.wound("giant spider", 5).act("strike giant spider with 5").hand == [3, 6, 2]
    fight = descent.start().fight("giant spider", (1,), (3, 6, 2, 5))
    assert fight.roll(4).act("reroll 6").hand == [3, 4, 2, 5]


@rule_of("skeleton")
def test_a_skeleton_rises_unless_it_is_felled_by_five_or_more(fight):
    fight = fight("skeleton", (1, 1), (4, 4, 5, 1)).wound("skeleton", 3)
    fight.act("strike skeleton with 4", "strike skeleton with 4")
    assert (fight.view.foes[0].health, fight.kinds.count("rise")) == (1, 2)
    assert fight.act("strike skeleton with 5").view.foes == []


@rule_of("skeleton")
def test_two_small_wounds_at_once_do_not_finish_a_skeleton(descent):
    fight = descent.start("fire poker").fight("skeleton", (1, 1), LOW).wound("skeleton", 4)
    assert fight.act("strike skeleton with 1").view.foes[0].health == 1


@rule_of("orc", "berserk chieftain")
@pytest.mark.parametrize("name", ["orc", "berserk chieftain"])
def test_rage_adds_one_to_the_open_blows_for_each_strike(fight, name):
    fight = fight(name, (2, 4), (2, 1, 1, 1)).act("parry 2 with 2")
    assert fight.act(f"strike {name} with 1", f"strike {name} with 1").blows == [6]


@rule_of("rat swarm", "empty armour", "dragon")
@pytest.mark.parametrize(
    ("name", "blows", "damage"),
    [
        ("rat swarm", (1, 1, 1), {6: 3, 3: 3, 2: 2}),
        ("empty armour", (3, 3), {6: 4, 3: 1}),
        ("dragon", (2, 2, 2), {6: 5, 3: 2, 2: 1}),
    ],
)
def test_some_monsters_soften_every_strike(fight, name, blows, damage):
    previews = fight(name, blows, (6, 3, 2, 2)).game.view().previews
    strikes = {int(id[-1]): p.damage[0] for id, p in previews.items() if id.startswith("strike")}
    assert strikes == damage


@rule_of("goblin")
def test_a_goblin_steals_as_much_as_it_hurts_while_there_is_any(fight):
    fight = fight("goblin", (4, 3), LOW)
    assert fight.next_round((4, 4), LOW).view.treasure == 3
    assert fight.next_round((1, 1), LOW).view.treasure == 0


@rule_of("ghost")
def test_only_odd_dice_strike_a_ghost(fight):
    fight = fight("ghost", (1, 1), (6, 5, 2, 1))
    assert "Only odd dice" in fight.refusal("strike ghost with 6")
    assert fight.act("strike ghost with 5").lost == [5]


@rule_of("vampire bat", "raving master")
@pytest.mark.parametrize("name", ["vampire bat", "raving master"])
def test_drain_heals_by_the_damage_that_lands(fight, name):
    fight = fight(name, (2, 5), (6, 5, 1, 1)).act(f"strike {name} with 6", "parry 5 with 5")
    assert fight.next_round((1, 1), LOW).lost == [4]


@rule_of("raven")
def test_no_die_is_rerolled_while_a_raven_lives(fight):
    fight = fight("raven, orc", (2, 1, 1), (6, 1, 1, 1)).wound("raven", 6)
    assert fight.refusal("reroll 1") == "No die can be rerolled while the raven lives."
    assert "reroll 1" in fight.act("strike raven with 6").ids


@rule_of("hound")
def test_a_hound_rolls_one_more_blow_in_each_round_up_to_four(fight):
    fight = fight("hound", (2,), LOW)
    assert [len(fight.act("end round").blows) for _ in range(4)] == [2, 3, 4, 4]


@rule_of("reflection")
def test_a_strike_that_a_reflection_survives_comes_back_as_a_blow_that_can_be_parried(fight):
    fight = fight("reflection", (5, 6), (4, 2, 1, 1))
    assert fight.act("strike reflection with 4").blows == [5, 6, 2]
    assert fight.act("parry 2 with 2").blows == [5, 6]


@rule_of("dark elf")
def test_only_a_higher_die_parries_a_dark_elf(fight):
    ids = fight("dark elf", (4, 5, 5), (5, 4, 1, 1)).ids
    assert [id for id in ids if id.startswith("parry")] == ["parry 4 with 5"]


@rule_of("sentinel")
def test_no_other_monster_is_struck_while_a_sentinel_stands(fight):
    fight = fight("sentinel, orc", (3, 1, 1), (6, 5, 1, 1)).wound("sentinel", 6)
    assert "While it stands" in fight.refusal("strike orc with 5")
    assert fight.act("strike sentinel with 6", "strike orc with 5").lost == [5]


@rule_of("goblin shaman")
def test_a_shaman_heals_the_others_but_not_itself(fight):
    fight = fight("goblin shaman, hound", (1, 1, 2), (6, 5, 4, 1))
    fight.act("strike hound with 6", "strike hound with 4", "strike goblin shaman with 5")
    assert fight.act("end round").lost == [5, 4]


@rule_of("gargoyle")
def test_the_first_strike_of_each_round_does_one_to_a_gargoyle(fight):
    fight = fight("gargoyle", (3, 3), (6, 6, 1, 1))
    assert fight.act("strike gargoyle with 6", "strike gargoyle with 6").lost == [7]
    assert fight.next_round((3, 3), (6, 6, 1, 1)).act("strike gargoyle with 6").lost == [8]


@rule_of("troll", "troll chieftain", "mad master", "winged dragon")
@pytest.mark.parametrize(
    ("name", "every", "blows", "stagger"),
    [
        ("troll", 2, (7,), 12),
        ("troll chieftain", 2, (8,), 13),
        ("berserk chieftain", 2, (8,), 13),
        ("mad master", 3, (5, 5, 5), 18),
        ("raving master", 3, (5, 5, 5), 18),
        ("dragon", 3, (8, 8), 20),
        ("winged dragon", 2, (10,), 22),
    ],
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_great_blow_is_announced_a_round_ahead_and_lost_by_a_stagger(
    descent, name, every, blows, stagger, short
):
    fight = descent.start(health=(900, 900)).meet(name)
    while fight.view.battle.round < every - 1:
        assert not fight.view.battle.opponents[0].announced
        fight.act("end round")
    foe = fight.view.battle.opponents[0]
    assert (foe.announced, foe.stagger) == (blows, stagger)
    strike = next(id for id in fight.ids if id.startswith("strike"))
    damage = fight.game.view().previews[strike].damage[0]
    fight.wound(name, foe.health - stagger + damage + short).act(strike, "end round")
    great = [blow.face for blow in fight.view.battle.opponents[0].blows if blow.great]
    assert great == list(blows) * short


@pytest.mark.parametrize(
    ("name", "patience"),
    [
        ("troll chieftain", 6),
        ("berserk chieftain", 6),
        ("mad master", 6),
        ("raving master", 6),
        ("dragon", 7),
        ("winged dragon", 7),
    ],
)
def test_a_boss_cannot_be_fled_from_and_its_fury_comes_late(descent, name, patience):
    entry = descent_rules().catalogue.monsters[name]
    sixes = (6,) * entry.blow_dice.dice
    fight = descent.start(health=(900, 900)).fight(name, sixes, LOW)
    assert "flee" not in fight.ids
    firsts = [fight.next_round(sixes, LOW).blows[0] for _ in range(patience)]
    assert firsts == [6] * (patience - 1) + [7]


def test_a_troll_that_was_fled_from_has_forgotten_its_great_blow(fight):
    fight = fight("troll", (1, 1), LOW).roll(1).act("flee")
    way = next(door.direction for door in fight.view.room.doors if door.danger)
    assert len(fight.act(f"go {way}").blows) == 2


@pytest.mark.parametrize(
    ("name", "picture", "company"),
    [
        ("troll chieftain", "berserk chieftain", []),
        ("mad master", "raving master", ["hound"]),
        ("dragon", "winged dragon", []),
    ],
)
def test_a_boss_changes_in_the_round_after_it_falls_to_half_health(descent, name, picture, company):
    fight = descent.start(health=(900, 900)).meet(name)
    half = fight.view.foes[0].full_health // 2
    assert fight.wound(name, half + 1).act("end round").view.foes[0].picture == name
    boss, *others = fight.wound(name, half).act("end round").view.foes
    assert (boss.name, boss.picture, [foe.name for foe in others]) == (name, picture, company)
    assert "transform" not in fight.act("end round").kinds


def test_the_dragon_sheds_its_scales_and_is_still_the_one_to_slay(descent):
    fight = descent.start(health=(900, 900)).meet("dragon").wound("dragon", 6)
    fight.next_round((1, 1, 1, 1), (6, 1, 1, 1)).act("strike dragon with 6")
    assert fight.game.outcome.ending == "slain"


def test_every_monster_has_a_test_of_its_rule():
    assert {monster.name for monster in descent_rules().monsters} == TESTED
