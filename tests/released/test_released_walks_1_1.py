"""Games saved by release 1.1.0 play on as they did in it."""

import pytest

import roguelike
from tests.released.walks_1_1 import DOCUMENTED_KINDS, PLACEMENTS, follow, record

WALKS = record()["walks"]
HAUNTS = ("hatches", "ritual", "keys", "collapse")
MANSIONS = {("balanced", "hatches"), ("original", "hatches"), *(("tales", each) for each in HAUNTS)}
VERBS = {
    "run": "go attack flee leave stay",
    "keep": "go attack flee avoid rest search traverse use answer show",
    "mansion": "go roll end choose push use light snuff dig scout slam",
    "descent": "go strike parry power reroll end take flee descend leave buy choose rest search "
    "traverse answer use",
}


def _steps(mode):
    return [step for walk in WALKS.values() if walk["mode"] == mode for step in walk["steps"]]


def _states(mode):
    return [step["state"] for step in _steps(mode)]


def _midway_states(mode):
    walks = (walk for walk in WALKS.values() if walk["mode"] == mode)
    return [walk["steps"][taken]["state"] for walk in walks for taken, _ in walk["midway"]]


def _options(mode, option):
    return {walk["options"].get(option) for walk in WALKS.values() if walk["mode"] == mode}


@pytest.mark.parametrize("name", WALKS)
def test_a_released_snapshot_plays_to_the_same_end(name):
    follow(name, roguelike.restore(WALKS[name]["snapshot"].encode()))


@pytest.mark.parametrize("name", WALKS)
def test_released_snapshots_from_mid_play_play_on_alike(name):
    """To save time, all but a walk's last snapshot stop after a while."""
    midway = WALKS[name]["midway"]
    for taken, snapshot in midway:
        until = None if taken == midway[-1][0] else taken + 30
        follow(name, roguelike.restore(snapshot.encode()), taken, until, closely=6)


@pytest.mark.parametrize("mode", VERBS)
def test_the_walks_use_every_verb(mode):
    used = {step["action"].split()[0] for step in _steps(mode) if "action" in step}
    assert used == set(VERBS[mode].split())


def test_the_walks_hold_every_hero_adventure_and_documented_message():
    assert _options("run", "hero") >= {"knight", "wizard", "thief"}
    assert _options("keep", "hero") == {"ranger", "paladin", "thief", "sorcerer"}
    assert _options("descent", "hero") == {"knight", "wizard", "thief"}
    assert "lost-property" in _options("run", "map")
    assert "the-drowned-bell" in _options("keep", "map")
    assert "the-orpheum" in _options("mansion", "map")
    told = (step["told"] for mode in VERBS for step in _steps(mode) if "told" in step)
    assert {kind for each in told for kind, _ in each["messages"]} == set(DOCUMENTED_KINDS)


def test_the_walks_hold_every_set_of_rules_and_haunt_with_a_snapshot_in_it():
    states = _midway_states("mansion")
    assert {(state["table.rules"], state["table.haunt"]) for state in states} >= MANSIONS
    waiting = {state["table.rules"] for state in states if state["table.card"]}
    assert waiting == {rules for rules, _ in MANSIONS}


def test_the_walks_fight_with_every_kit_and_relic_and_meet_every_monster():
    contents = record()["contents"]
    assert [len(contents[topic]) for topic in ("kits", "relics", "monsters")] == [9, 44, 22]
    placed = [step for step in _steps("descent") if step.get("action", "").startswith(PLACEMENTS)]
    states = [step["state"] for step in placed]
    fed = {step["state"]["outfit.power"] for step in placed if step["action"].startswith("power")}
    assert fed == set(contents["kits"])
    assert {name for state in states for name in state["outfit.relics"]} == set(contents["relics"])
    met = {name for walk in WALKS.values() for name in walk.get("met", ())}
    assert met == set(contents["monsters"])
    assert _options("descent", "difficulty") == {None, *range(1, 10)}
    endings = {state["ending"] for state in _states("descent")}
    assert endings == {None, "slain", "escaped", "defeated"}


def test_snapshots_are_taken_in_fights_and_before_placements_are_taken_back():
    for mode in ("run", "keep"):
        assert any(state["monsters"] for state in _midway_states(mode))
    kits = {
        walk["steps"][taken]["state"]["outfit.power"]
        for walk in WALKS.values()
        for taken, _ in walk["midway"]
        if walk["steps"][taken + 1]["action"] == "take back"
    }
    assert kits == set(record()["contents"]["kits"])
