"""Ctrl+C in the middle of an action never leaves a game half done without saying so."""

import sys
import threading
from functools import partial
from itertools import count

import pytest

import roguelike


def interrupted(call, at):
    """Whether `call` got as far as its nth function call or return, where Ctrl+C then struck."""
    events = count()

    def strike(frame, event, _):
        # Python looks for signals on entering a function and on returning from a built-in one.
        if event in ("call", "c_return") and next(events) == at:
            raise KeyboardInterrupt

    try:
        sys.setprofile(strike)
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    return False


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(("mode", "taken"), [("run", 1), ("keep", 3), ("mansion", 1)])
def test_the_game_is_as_before_or_as_after_or_refuses_every_call(mode, taken):
    game = roguelike.new_game(mode, seed=7)
    for _ in range(taken):
        game.act(game.actions()[0].id)
    before, action = game.snapshot(), game.actions()[0].id
    game.act(action)
    whole = {before: [each.id for each in roguelike.restore(before).actions()]}
    whole[game.snapshot()] = [each.id for each in game.actions()]
    refused = 0
    for at in count():
        game = roguelike.restore(before)
        if not interrupted(partial(game.act, action), at):
            break
        try:
            assert whole[game.snapshot()] == [each.id for each in game.actions()]
        except roguelike.GameError:
            refused += 1
            for call in (
                game.actions,
                game.view,
                partial(game.act, action),
                lambda g=game: g.outcome,
            ):
                with pytest.raises(roguelike.GameError, match="interrupted"):
                    call()
    assert refused > 20

    other = threading.Thread(target=roguelike.new_game, args=["run"], daemon=True)
    other.start()
    other.join(60)
    assert not other.is_alive()
