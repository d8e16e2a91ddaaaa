import pytest

from tests.program import ADA, RESUME_ADA, Copy, run
from tests.reliability.kills import WAYS, Trial
from tests.storage.saves import adas_game, play


# `python -m tests.reliability.kills` tries every way on every game and every haunt.
@pytest.mark.parametrize("game", ["run", "keep", "mansion", "descent"])
def test_a_killed_game_resumes_with_all_that_was_seen_and_is_banked_once(game, tmp_path):
    ways = WAYS if game == "run" else ("fuse", "SIGKILL")
    trial = Trial(tmp_path, seed=1, ways=ways)
    while trial.moments.total() < len(ways):
        trial.play(game, kills=len(ways))


def test_an_ending_that_could_not_be_shown_is_shown_on_resuming():
    *moves, last = play(game := adas_game())
    run(ADA, *moves)
    with Copy(RESUME_ADA, PYTHONUNBUFFERED="") as copy:
        copy.read()
        copy.process.stdout.close()
        copy.process.stdin.write(f"{last}\n".encode())
        copy.process.wait()
    out = run(RESUME_ADA).out
    assert game.outcome.summary[0] in out
    assert f"Ada now has {game.outcome.treasure} treasure from 1 adventure." in out
    assert run(RESUME_ADA).status == 1
