"""Why an action is refused, from the rule that refuses it."""

import pytest

import roguelike
from roguelike.components.events import EventInProgress
from roguelike.components.haunt import Steps
from roguelike.game import refusal_of
from roguelike.systems.events.trials import TrialSystem
from roguelike.systems.haunt.steps import SpeedSystem
from roguelike.view import Attempt
from tests.mansion_stage import PERIL, event, guest

KEEP = "K-@-1-!-B\n  |\n  L\n\n1 = monster: goblin x2"
FIGHT = ["go east"]


def reason(tmp_path, text, taken, words, mode="keep", **options):
    (tmp_path / "a.map").write_text(text)
    game = roguelike.new_game(mode, map=tmp_path / "a.map", seed=1, **options)
    for action in taken:
        game.act(action)
    verb, _, target = words.partition(" ")
    return refusal_of(game, Attempt(verb, target))


@pytest.mark.parametrize(
    ("taken", "words", "told"),
    [
        ([], "go north", "There is no door to the north."),
        ([], "go south", "Locked: it needs a small key."),
        ([], "attack goblin", "There are no monsters here."),
        ([], "flee", "There are no monsters here."),
        ([], "avoid east", "There are no monsters here."),
        ([], "rest", "You are unhurt, so there is no need to rest."),
        ([], "traverse", "No obstacle is in your way."),
        ([], "answer 1", "No riddle is waiting for an answer."),
        ([], "show map", "You have not found the Map yet."),
        ([], "use", "Nothing can be used now."),
        (["go west"], "use rope", 'You have no "rope". Your items: small key.'),
        (["go west"], "use small key", "That works by itself."),
        (
            ["search"],
            "search",
            "There is nothing to search here. Only empty rooms are searched, each once.",
        ),
        (FIGHT, "go west", "You cannot simply walk out of a fight."),
        (FIGHT, "search", "The monsters come first."),
        (FIGHT, "traverse", "The monsters come first."),
        (FIGHT, "avoid north", "There is no door to the north."),
        (FIGHT, "avoid sideways", ""),
        (FIGHT, "flee", ""),
        ([], "go east", ""),
        ([], "dance", ""),
    ],
)
def test_a_keep_says_why_an_action_is_refused(tmp_path, taken, words, told):
    assert reason(tmp_path, KEEP, taken, words, hero="paladin") == told


def test_a_boss_cannot_be_slipped_past(tmp_path):
    told = reason(tmp_path, "@-!-B", ["go east"] * 2, "avoid west")
    assert told == "There is no slipping past in this room."


@pytest.mark.parametrize(
    ("taken", "words", "told"),
    [
        ([], "leave", "This room has no exit."),
        (["go east"], "go west", "First choose whether to leave or stay."),
        (
            ["go east", "stay"],
            "leave",
            "You chose to stay. Step out and back in to be asked again.",
        ),
    ],
)
def test_a_run_says_why_leaving_or_walking_on_is_refused(tmp_path, taken, words, told):
    assert reason(tmp_path, "mode: run\n@-X", taken, words, "run") == told


@pytest.mark.parametrize(
    ("state", "verb", "told"),
    [
        ((), "go", "Roll for your steps first."),
        ((), "end", "Roll for your steps first."),
        ((Steps(2),), "roll", "You have already rolled for this turn."),
        ((Steps(2),), "go", ""),
    ],
)
def test_steps_are_rolled_for_first_and_once(stage, state, verb, told):
    assert SpeedSystem().refusal(guest(*state), Attempt(verb, "")) == told


def test_an_event_waits_for_its_roll(stage):
    player = guest()
    assert not TrialSystem().refusal(player, Attempt("go", "east"))
    event(PERIL, EventInProgress())
    assert TrialSystem().refusal(player, Attempt("go", "east")) == "The event waits for your roll."
