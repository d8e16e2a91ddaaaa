import pytest

from tests.maps.reports import SAMPLES
from tests.modes.test_cause_and_effect import MEG, PUZZLE
from tests.program import run

PLAY = ["play", "keep", "--text", "--hero", "paladin", "--name", "Ada", "--seed", "1", "--map"]


@pytest.mark.parametrize("flags", [[], ["--screen-reader"]])
def test_a_barred_door_an_event_and_its_ways_are_told_and_no_hidden_item_is(flags):
    words = [*PLAY, str(SAMPLES / "maps" / "salt-light.map"), *flags]
    said = run(words, "e", "w", "turn the winch", "items", "e", "e", "quit").out
    told = [
        "The sea is over the causeway.",
        "An old woman sits on the sluice winch",
        "Turn the winch: a change somewhere.",
        "The sluice groans",
        "Your items: none.",
        "Weed, and a line of steps",
    ]
    for line in told:
        assert line in said
        said = said.partition(line)[2]
        assert "low tide" not in said


def test_a_puzzle_gives_no_answer_away(tmp_path):
    (file := tmp_path / "meg.map").write_text(f"@-1-2-!-B{MEG}{PUZZLE}")
    said = run([*PLAY, str(file)], "e", "explain 1", "explain 3", "quit").out
    assert "1. Left" in said
    assert said.count("You cannot tell what this will do.") == 2
    assert "-1 health" not in said
    assert "a change somewhere" not in said
