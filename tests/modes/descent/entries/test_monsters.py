"""Each monster of the table does what its entry says, in a real game."""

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


@rule_of("giant spider", "brood mother")
def test_a_spider_webs_the_highest_die_until_it_is_rerolled_or_the_spider_dies(descent):
    fight = descent.start().fight("giant spider, orc", (1, 1, 1), (3, 6, 2, 5))
    assert "webbed" in fight.refusal("strike orc with 6")
    assert fight.wound("giant spider", 5).act("strike giant spider with 5").hand == [3, 6, 2]
    fight = descent.start().fight("giant spider", (1,), (3, 6, 2, 5))
    assert fight.roll(4).act("reroll 6").hand == [3, 4, 2, 5]
    assert descent.start().fight("brood mother", (1, 1, 1), (3, 6, 2, 5)).hand == [3, 2, 5]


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


@rule_of("rat swarm", "empty armour", "dragon", "cave crab")
@pytest.mark.parametrize(
    ("name", "blows", "damage"),
    [
        ("rat swarm", (1, 1, 1), {6: 3, 3: 3, 2: 2}),
        ("empty armour", (3, 3), {6: 4, 3: 1}),
        ("dragon", (2, 2, 2), {6: 5, 3: 2, 2: 1}),
        ("cave crab", (1, 1), {6: 6, 2: 2}),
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


@rule_of("colossus", "molten colossus")
@pytest.mark.parametrize(("name", "most"), [("colossus", 6), ("molten colossus", 8)])
def test_a_colossus_caps_each_strike(descent, name, most):
    fight = descent.start().meet(name).arrange((9, 5))
    assert fight.act(f"strike {name} with 9", f"strike {name} with 5").lost == [most + 5]


@rule_of("puffball")
def test_a_puffball_bursts_over_the_other_monsters(fight):
    fight = fight("puffball, orc, goblin", (1,) * 6, LOW).wound("puffball", 1)
    assert (fight.act("strike puffball with 1").lost, fight.health) == ([6, 6], 90)


@rule_of("fire imp")
@pytest.mark.parametrize(("health", "ending"), [(4, None), (3, "defeated")])
def test_a_fire_imp_bursts_over_the_hero_and_the_preview_says_so(descent, health, ending):
    fight = descent.start(health=(health, 30)).fight("fire imp", (2, 2), LOW).wound("fire imp", 1)
    preview = fight.game.view().previews["strike fire imp with 1"]
    outcome = fight.act("strike fire imp with 1").game.outcome
    assert preview.health == fight.health == health - 3
    assert (outcome and outcome.ending) == ending


@rule_of("thorn beetle")
def test_each_strike_on_a_thorn_beetle_costs_one_health(fight):
    assert fight("thorn beetle", (2,), LOW).act(*["strike thorn beetle with 1"] * 2).health == 88


@rule_of("kobold", "cornered king", "taskmaster")
@pytest.mark.parametrize(
    ("monsters", "rolled", "blows"),
    [
        ("kobold", [1], [1]),
        ("kobold, raven, orc", [1, 2, 1, 1], [3, 2, 1, 1]),
        ("cornered king, raven", [1, 1, 1, 2], [2, 2, 2, 2]),
        ("taskmaster, orc", [1, 1, 1], [1, 3, 3]),
    ],
)
def test_some_blows_are_heavier_in_company(fight, monsters, rolled, blows):
    assert fight(monsters, rolled, LOW).blows == blows


@rule_of("cave toad")
def test_a_cave_toad_lowers_the_highest_die_by_two_but_not_below_one(fight):
    fight = fight("cave toad", (1, 1), (3, 6, 2, 5))
    assert fight.hand == [3, 4, 2, 5]
    assert fight.next_round((1, 1), (1, 2, 1, 1)).hand == [1, 1, 1, 1]


@rule_of("gilded moth")
def test_a_gilded_moth_pays_only_if_it_is_killed_within_two_rounds(descent):
    def second_round():
        return descent.start().meet("gilded moth").act("end round")

    assert second_round().slay_all().treasure == 20
    assert (second_round().act("end round").view.battle, descent.treasure) == (None, 0)


HAZARDS = {
    "spike trap": ([5, 5], 10),
    "dart trap": ([2] * 5, 10),
    "rockfall": ([3, 4, 5], 15),
    "blade trap": ([9], 15),
    "chasm": ([4, 4, 4], 25),
    "wall of flame": ([2, 4, 6, 6], 25),
}


@rule_of(*HAZARDS)
@pytest.mark.parametrize("name", HAZARDS)
def test_a_hazard_is_one_round_of_set_blows_and_pays_if_it_is_wrecked(descent, name):
    blows, treasure = HAZARDS[name]
    run = descent.start(health=(90, 90)).enter(name, "coins")
    assert run.blows == blows and "blows" not in run.kinds
    run.act("end round")
    assert (run.view.battle, run.health, run.treasure) == (None, 90 - sum(blows), 2)
    run = descent.start(health=(90, 90)).enter(name, "coins").slay_all()
    assert (run.health, run.treasure) == (90, 2 + treasure)
    assert all("dies" not in message.text for message in run.messages)


@rule_of("mummy", "silent abbot")
@pytest.mark.parametrize("name", ["mummy", "silent abbot"])
def test_some_monsters_silence_the_power(descent, name):
    fight = descent.start().meet(name).arrange(LOW)
    assert fight.refusal("power with 1") == f"Your shield cannot be fed while the {name} lives."


@rule_of("wraith")
def test_a_wraith_takes_full_health_only_when_it_hurts(fight):
    fight = fight("wraith", (1, 1), LOW).act("parry 1 with 1", "parry 1 with 1")
    assert fight.next_round((1, 1), LOW).view.figure.full_health == 90
    assert fight.act("end round").view.figure.full_health == 89


@rule_of("ghoul")
def test_a_ghoul_feeds_on_each_kill(fight):
    fight = fight("ghoul, raven", (1, 3, 2), (6, 4, 1, 1)).wound("raven", 1)
    fight.act("strike ghoul with 6", "strike ghoul with 4", "strike raven with 1")
    assert (fight.lost, fight.blows) == ([4], [3, 5])


@rule_of("bone archer")
def test_only_a_die_that_parries_anything_stops_an_arrow(descent):
    assert "parry" not in descent.start().fight("bone archer", (2,), (6, 6, 6, 1)).verbs
    assert "parry 2 with 1" in descent.start("buckler").fight("bone archer", (2,), LOW).ids


@rule_of("revenant", "bone abbot")
@pytest.mark.parametrize(("name", "heals"), [("revenant", 5), ("bone abbot", 3)])
def test_some_monsters_heal_themselves(descent, name, heals):
    fight = descent.start(health=(90, 90)).meet(name).arrange((9,))
    assert fight.act(f"strike {name} with 9", "end round").lost == [9 - heals]


@rule_of("duellist", "headless knight")
@pytest.mark.parametrize("name", ["duellist", "headless knight"])
def test_each_parry_makes_a_duellists_other_blows_heavier(fight, name):
    assert fight(name, (1, 2, 3), LOW).act("parry 1 with 1").blows == [3, 4]


@rule_of("iron golem")
def test_an_iron_golem_is_struck_only_by_rising_dice(fight):
    fight = fight("iron golem", (3, 3), (2, 4, 4, 5)).act("strike iron golem with 4")
    assert [id for id in fight.ids if id.startswith("strike")] == ["strike iron golem with 5"]
    assert "strike iron golem with 1" in fight.next_round((3, 3), LOW).ids


@rule_of("salamander")
def test_each_reroll_gives_a_salamander_a_blow(fight):
    assert fight("salamander", (1, 1), LOW).act("reroll 1").blows == [1, 1, 3]


@rule_of("ash cloud", "unveiled queen")
@pytest.mark.parametrize("name", ["ash cloud", "unveiled queen"])
def test_some_monsters_put_marks_out_of_use(descent, name):
    fight = descent.start(sides=["red 4 to 4 heavy", "red 4 to 3 twin"]).meet(name)
    fight.arrange(("4 heavy", "3 twin")).act(f"strike {name} with 4", f"strike {name} with 3")
    assert (fight.lost, fight.hand) == ([7], [])


def test_the_unveiled_queen_answers_the_power_with_a_blow(fight):
    assert fight("unveiled queen", (2, 2, 6), LOW).act("power with 1").blows == [2, 2, 4]


@rule_of("lich queen")
def test_the_lich_queen_heals_for_the_power_and_for_each_relic(descent):
    fight = descent.start("elder wand").meet("lich queen").act("end round").arrange((9, 1))
    assert fight.act("strike lich queen with 9", "power with 1").lost == [9 - 2 - 2]
    assert fight.view.battle.opponents[0].stagger == 22 - 9


@rule_of("goblin king")
def test_the_goblin_king_steals_twice_what_he_hurts(fight):
    assert fight("goblin king", (1, 1, 1), LOW).act("end round").treasure == 10 - 6


@rule_of(
    "troll", "troll chieftain", "mad master", "winged dragon", "raging mother", "flailing knight"
)
@pytest.mark.parametrize(
    ("name", "every", "blows", "stagger"),
    [
        ("troll", 2, (7,), 12),
        ("troll chieftain", 2, (8,), 13),
        ("berserk chieftain", 2, (8,), 13),
        ("mad master", 3, (5, 5, 5), 18),
        ("raving master", 3, (5, 5, 5), 18),
        ("dragon", 3, (8, 8), 24),
        ("winged dragon", 2, (10,), 26),
        ("raging mother", 3, (4, 4), 11),
        ("flailing knight", 3, (9,), 17),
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


@pytest.mark.parametrize(
    ("name", "picture", "company"),
    [
        ("troll chieftain", "berserk chieftain", []),
        ("mad master", "raving master", ["hound"]),
        ("dragon", "winged dragon", []),
        ("brood mother", "raging mother", ["giant spider"]),
        ("goblin king", "cornered king", ["kobold"]),
        ("bone abbot", "silent abbot", []),
        ("headless knight", "flailing knight", []),
        ("colossus", "molten colossus", []),
        ("lich queen", "unveiled queen", []),
    ],
)
def test_a_boss_changes_in_the_round_after_it_falls_to_half_health(descent, name, picture, company):
    fight = descent.start(health=(900, 900)).meet(name)
    half = fight.view.foes[0].full_health // 2
    assert fight.wound(name, half + 1).act("end round").view.foes[0].picture == name
    boss, *others = fight.wound(name, half).act("end round").view.foes
    assert (boss.name, boss.picture, [foe.name for foe in others]) == (name, picture, company)
    assert "transform" not in fight.act("end round").kinds


@pytest.mark.parametrize("name", ["colossus", "lich queen"])
def test_slaying_any_last_boss_wins_the_run(descent, name):
    assert descent.start().meet(name).slay_all().game.outcome.ending == "slain"


def test_the_dragon_sheds_its_scales_and_is_still_the_one_to_slay(descent):
    fight = descent.start(health=(900, 900)).meet("dragon").wound("dragon", 6)
    fight.next_round((1, 1, 1, 1), (6, 1, 1, 1)).act("strike dragon with 6")
    assert fight.game.outcome.ending == "slain"


def test_every_monster_has_a_test_of_its_rule():
    assert {monster.name for monster in descent_rules().monsters} == TESTED
