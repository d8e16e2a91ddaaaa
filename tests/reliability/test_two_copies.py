import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from roguelike.storage.errors import StaleGameError
from roguelike.storage.store import Store
from tests.program import ADA, RESUME_ADA, Copy, run
from tests.storage.saves import adas_game, advance, begin, play


def totals():
    listed = json.loads(run("characters --json").out)
    return {each["name"]: (each["treasure"], each["adventures"]) for each in listed}


@pytest.mark.parametrize("other", ["Ada", "Bo"])
def test_two_copies_that_start_together_for_the_first_time_both_bank(other):
    game = adas_game()
    typed = "".join(f"{move}\n" for move in play(game)).encode()
    with Copy(ADA) as one, Copy(ADA.replace("Ada", other)) as two, ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda copy: copy.finish(typed), (one, two)))
    assert [(result.status, result.err) for result in results] == [(0, "")] * 2
    haul = game.outcome.treasure
    assert totals() == (
        {"Ada": (2 * haul, 2)} if other == "Ada" else {"Ada": (haul, 1), "Bo": (haul, 1)}
    )


def test_stores_created_in_the_same_instant_are_one_store(tmp_path):
    def start(folder, together, name):
        together.wait()
        with Store.open(folder) as store:
            store.ensure_character("Ada", "knight")
            store.create_character(name, "thief")

    for number in range(10):
        folder, together = tmp_path / str(number), threading.Barrier(4)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(start, [folder] * 4, [together] * 4, "WXYZ"))
        with Store.open(folder) as store:
            assert sorted(each.name for each in store.characters()) == ["Ada", *"WXYZ"]


def test_two_copies_of_one_game_cannot_undo_each_other_or_bank_twice():
    game = adas_game()
    first, second, *rest = play(game)
    with Copy(ADA) as copy:
        copy.read()
        run(RESUME_ADA, first)
        reply = copy.send(2)
        assert "played further in another copy" in reply
        assert "The last action there:\nYou go south" in reply
        copy.send(second)
        assert game.outcome.summary[0] in run(RESUME_ADA, *rest).out
        result = copy.finish(b"1\n")
    assert (result.status, "finished or deleted" in result.err) == (1, True)
    assert totals() == {"Ada": (game.outcome.treasure, 1)}


def test_of_two_copies_that_act_at_the_same_instant_exactly_one_is_saved():
    def act(game, together):
        together.wait()
        with suppress(StaleGameError):
            return advance(Store.open(), game)

    saved_id = begin(Store.open(), None, 7).start.game
    for revision in range(1, 21):
        games, together = [Store.open().load_game(saved_id) for _ in range(4)], threading.Barrier(4)
        with ThreadPoolExecutor(4) as pool:
            assert sum(map(bool, pool.map(act, games, [together] * 4))) == 1
        assert [game.revision for game in Store.open().saved_games()] == [revision]
