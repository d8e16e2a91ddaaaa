"""Previews tell the truth and change nothing, and taking back restores everything.

Each relic, mark, power and monster of the table is put through the same fight, so a new one is
covered without being listed here.
"""

import json
import pickle
import threading

import esper
import pytest
from msgspec import Struct
from msgspec.structs import replace

import roguelike
from roguelike.components.battle import Wound
from roguelike.components.dice_battle import Hand, Struck
from roguelike.components.figures import Health, Stats
from roguelike.components.game import ExploredMap
from roguelike.components.relics import Activated
from roguelike.components.tags import TAGS, saved
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import mark_danger
from roguelike.ecs.snapshot import unpacked
from roguelike.ecs.systems import System, signal, signal_next
from roguelike.ecs.world import GAME, LOCK, add_to_game, each, get, room_of, the, the_hero
from roguelike.game import held_active
from roguelike.modes.descent.mode import Descent
from roguelike.modes.descent.table import descent_rules
from roguelike.systems.relics.triggers import RelicTriggerSystem

RULES = descent_rules()
PLACEMENTS = ("strike", "parry", "power")
PARRY_RELIC = next(
    r.name for r in RULES.relics if r.when and r.when.moment == "parry" and not r.when.faces
)


def state_of(game):
    """All that is saved, but for the count of how often something was taken back."""
    parts = {
        name: json.loads(part)
        for name, part in unpacked(game.snapshot()).items()
        if name != "setup"
    }
    holder = parts["now"]
    while holder:
        whole_game = holder["entities"][0]
        whole_game["tally"]["messages"].pop("take back", None)
        holder = whole_game.get("take back point", {}).get("world")
    return parts


def check_preview(preview, before, game, messages):
    """Holds a preview against the game as its action left it."""
    assert preview.certain
    after = game.view(previews=False)
    left = {foe.slot: foe.health for foe in after.foes}
    gone = {message.actor.slot for message in messages if message.kind == "depart"}
    lost = {f.slot: f.health - left.get(f.slot, 0) for f in before.foes if f.slot not in gone}
    assert preview.health == after.figure.health
    assert preview.damage == {slot: damage for slot, damage in lost.items() if damage > 0}
    assert set(preview.kills) == lost.keys() - left.keys()
    assert preview.wins == any(message.kind == "won" for message in messages)
    if any(message.dice for message in messages):
        assert preview.after is None
    else:
        assert preview.after == after.battle
        assert preview.incoming == (after.battle.incoming if after.battle else 0)
    if not any(message.kind in ("land", "unscathed") for message in messages):
        assert set(preview.fired) == {each.source.name for each in messages if each.kind == "fire"}


def check_all_is_saved(game):
    """A component without a tag would be missing from saves, previews and taking back alike."""
    with held_active(game):
        others = [entity for entity in esper.get_entities() if entity != GAME]
        held = {type(each) for entity in others for each in esper.components_for_entity(entity)}
    assert held <= TAGS.keys()


def check_action(game, id, view):
    """Takes an action, and checks it against its preview. Returns the kinds of its messages."""
    preview = view.previews[id]
    messages = game.act(id)
    check_all_is_saved(game)
    check_preview(preview, view, game, messages)
    return {message.kind for message in messages}


def check_every_placement(game):
    """Tries each placement and takes it back. Returns the kinds of message that were seen."""
    state, view, seen = state_of(game), game.view(), set()
    dict(view.previews)
    assert state_of(game) == state, "reading the previews changed the game"
    for action in game.actions():
        if action.verb not in PLACEMENTS:
            continue
        if view.previews[action.id].after:
            seen |= check_action(game, action.id, view)
            game.act("take back")
            assert state_of(game) == state, f"{action.id} was not wholly taken back"
        else:
            # It ends the battle, which is final.
            twin = roguelike.restore(game.snapshot())
            seen |= check_action(twin, action.id, view)
            assert "take back" not in [each.id for each in twin.actions()]
    return seen


def check_every_choice(game):
    """The same, and then ends the round."""
    seen = check_every_placement(game) | check_action(game, "end round", game.view())
    assert "take back" not in [each.id for each in game.actions()]
    return seen


def fight_with_every_face(descent, *relics, **options):
    """A hurt hero with a 1 to a 6, blows to parry exactly or with room, and a kill in reach."""
    run = descent.start(*relics, health=(40, 90), treasure=20, **options).meet("orc", "goblin")
    run.wound("orc", 40).wound("goblin", 3)
    return run.arrange(hand=(1, 2, 3, 4, 5, 6), blows=((3, 5), (1,)))


@pytest.mark.parametrize("relic", RULES.relics, ids=lambda relic: relic.name)
def test_each_relic_is_previewed_truly_and_taken_back_wholly(descent, relic):
    run = fight_with_every_face(descent, relic.name)
    # A 3 can kill and parry exactly, a 6 has some to spare, and a 1 fires the power.
    faces = {1, 3, 6, *(relic.when.faces[:1] if relic.when else ())}
    seen = check_every_choice(run.arrange(sorted(faces)).game)
    elsewhere = ("battle", "victory", "rest", "reroll", "match", "unscathed")
    in_a_round = relic.when and not relic.when.only and relic.when.moment not in elsewhere
    assert "fire" in seen or not in_a_round


@pytest.mark.parametrize("mark", RULES.marks, ids=lambda mark: mark.name)
def test_each_mark_is_previewed_truly_and_taken_back_wholly(descent, mark):
    sides = [f"red 4 to 4 {mark.name}"]
    run = fight_with_every_face(descent, "rune stone", "twin ring", sides=sides)
    run.arrange(hand=(f"4 {mark.name}", 4, 4)).act("strike orc with 4")
    assert "fire" in check_every_choice(run.game)


@pytest.mark.parametrize("kit", RULES.kits, ids=lambda kit: kit.name)
def test_each_power_is_previewed_truly_and_taken_back_wholly(descent, kit):
    run = fight_with_every_face(descent, kit=kit.name).arrange(hand=(1, 1, 2, 3, 4, 5, 6))
    while not run.view.battle.fired:
        feeds = [action for action in run.game.actions() if action.verb == "power"]
        run.act(feeds[-1 if kit.power.pattern in ("pair", "straight") else 0].id)
    assert "fire" in check_every_choice(run.act("take back").game)


@pytest.mark.parametrize("monster", RULES.monsters, ids=lambda monster: monster.name)
def test_each_monster_is_previewed_truly_and_taken_back_wholly(descent, monster):
    run = descent.start(health=(200, 200), treasure=20).meet(monster.name, "goblin")
    run.wound(monster.name, monster.health // 2).wound("goblin", 4)
    seen = check_every_choice(run.arrange((1, 6)).game)
    # A boss has changed by now. This round is checked with one die already placed.
    run.act([id for id in run.arrange((2, 3, 4)).ids if id.startswith("strike")][-1])
    assert {"strike", "land"} <= seen | check_every_choice(run.game)


def test_ending_the_round_shows_what_a_relic_does_to_the_monsters(descent):
    run = descent.start("crown of thorns", health=(30, 30))
    run.fight("goblin", (3, 1), (6, 4, 3, 1)).wound("goblin", 2)
    preview = run.game.view().previews["end round"]
    assert (preview.health, preview.kills, preview.wins) == (26, (0,), True)
    assert preview.summary == "leaves you 26 health, wins the battle"


@saved("scar")
class Scar(Struct):
    """A component that the game does not know of."""

    depth: list[int]


def raise_agility(hero):
    get(hero, Stats).values["agility"] += 1


def add_a_component(hero):
    esper.add_component(hero, Scar([1]))


def add_to_the_game(hero):
    add_to_game(Scar([1]))


def create_an_entity(hero):
    esper.create_entity(Scar([1]))


def heal_by_a_roll(hero):
    get(hero, Health).now += the(Dice).d6(1)[0]


def win_an_opposed_roll(hero):
    if the(Dice).d6(1) > the(Dice).d6(1):
        get(hero, Health).now += 1


def change_the_map(hero):
    mark_danger(the(ExploredMap), room_of(hero), True)


@pytest.fixture
def with_effect(descent, monkeypatch):
    """A fight in which a relic also has an effect that the game has never seen."""

    def fight(effect, relic=PARRY_RELIC):
        class EffectSystem(System):
            wakes_on = (Activated,)

            def process(self):
                for _, activated in each(Activated):
                    effect(activated.hero)

        systems = list(Descent.systems)
        after = [type(system) for system in systems].index(RelicTriggerSystem) + 1
        systems.insert(after, EffectSystem())
        monkeypatch.setattr(Descent, "systems", tuple(systems))
        return descent.start(relic, health=(10, 30)).fight("vampire bat", (4, 4), (6, 4, 3, 3))

    return fight


@pytest.mark.parametrize(
    "effect", [raise_agility, add_a_component, add_to_the_game, create_an_entity]
)
def test_a_new_effect_is_safe_without_being_listed(with_effect, effect):
    run = with_effect(effect)
    assert "fire" in check_every_choice(run.game)


@pytest.mark.parametrize("effect", [heal_by_a_roll, change_the_map])
def test_a_placement_that_rolls_or_changes_the_map_is_final(with_effect, effect):
    run = with_effect(effect).wound("vampire bat", 40).act("strike vampire bat with 3")
    before = run.game.snapshot()
    dict(run.game.view().previews)
    assert run.game.snapshot() == before
    assert "take back" not in run.act("parry 4 with 4").ids
    assert "take back" not in run.act("strike vampire bat with 3", "take back").ids


@pytest.mark.parametrize("effect", [heal_by_a_roll, win_an_opposed_roll])
def test_a_preview_of_a_roll_claims_nothing(with_effect, effect):
    previews = with_effect(effect).game.view().previews
    for preview in previews["parry 4 with 4"], previews["reroll 3"]:
        assert (preview.certain, preview.health, preview.after) == (False, 10, None)
        assert preview.summary == "a roll decides what this does"


def heal_if_the_hand_has_no_pair(hero):
    faces = [die.face for die in get(hero, Hand).dice]
    get(hero, Health).now += len(set(faces)) == len(faces)


@pytest.mark.parametrize("effect", [heal_by_a_roll, heal_if_the_hand_has_no_pair])
def test_ending_the_round_is_not_certain_if_an_effect_then_depends_on_dice(with_effect, effect):
    assert not with_effect(effect, "rabbit's foot").game.view().previews["end round"].certain


def test_a_placement_that_would_kill_the_hero_says_so(with_effect):
    run = with_effect(lambda hero: signal(hero, Wound(10)))
    assert run.game.view().previews["parry 4 with 4"].summary.endswith("kills you")


def test_a_preview_read_in_another_thread_waits_for_the_engine(descent):
    previews = fight_with_every_face(descent).game.view().previews
    reader = threading.Thread(target=previews.get, args=["end round"])
    with LOCK:
        reader.start()
        reader.join(0.2)
        assert reader.is_alive()
    reader.join()


@pytest.fixture
def fight(descent):
    return descent.start(health=(30, 30)).fight("vampire bat, goblin", (5, 3, 3, 1), (6, 4, 3, 1))


def test_a_preview_says_what_will_happen_and_changes_nothing(fight):
    before = fight.wound("goblin", 6).game.snapshot()
    previews = fight.game.view().previews
    assert fight.game.snapshot() == before
    kill = previews["strike goblin with 6"]
    assert (kill.damage, kill.kills) == ({1: 6}, (1,))
    assert (kill.incoming, kill.summary) == (8, "kills goblin, 8 damage coming")
    assert previews["end round"].health == 18
    assert previews["power with 1"].fired == ("shield",)
    assert replace(fight.game.view(), previews={}, hints=()) == fight.view


def test_a_views_previews_are_of_its_own_moment_and_can_be_pickled(fight):
    view, twin = fight.game.view(), roguelike.restore(fight.game.snapshot())
    fight.act("strike goblin with 6", "strike goblin with 4", "end round")
    assert pickle.loads(pickle.dumps(view)) == twin.view()
    assert view.previews["strike goblin with 4"].summary == "goblin down to 5"


def test_a_rule_that_runs_after_the_wounds_can_wound_in_the_next_pass(descent, monkeypatch):
    class LateThornsSystem(System):
        wakes_on = (Struck,)

        def process(self):
            signal_next(the_hero(), Wound(2))

    monkeypatch.setattr(Descent, "systems", (*Descent.systems, LateThornsSystem()))
    run = descent.start(health=(10, 30)).fight("vampire bat", (4, 4), (6, 4, 3, 3))
    assert run.game.view().previews["strike vampire bat with 4"].health == 8
    assert run.act("strike vampire bat with 4").health == 8
