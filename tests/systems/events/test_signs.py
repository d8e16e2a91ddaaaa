import roguelike
from roguelike.grid.directions import WAYS
from tests.mansion_stage import kinds


def test_every_sign_tells_the_truth_and_fades_with_its_event():
    told = set()
    for seed in range(6):
        game = roguelike.new_game("mansion", rules="tales", players=3, seed=seed)
        while not game.outcome and not game.view().table.haunt:
            view, action = game.view(), game.actions()[0]
            messages = game.act(action.id)
            if action.verb == "choose":
                signs = [mark.cell for mark in game.view().table.marks if not mark.goal]
                assert view.position not in signs or game.view().table.haunt
            if action.verb != "go":
                continue
            (door,) = (door for door in view.room.doors if door.direction == action.target)
            beyond = WAYS[action.target].beyond(view.position)
            shown = [mark.kind for mark in view.table.marks if mark.cell == beyond]
            if "event" in kinds(messages):
                ends = [
                    end for way in game.view().table.card.ways for end in (way.passed, way.failed)
                ]
                assert (
                    [door.sign]
                    == shown
                    == ["glint" if any(e and e.item for e in ends) else "chill"]
                )
            else:
                assert (door.sign, shown) == ("" if door.explored else "quiet", [])
            assert (door.sign in action.label) == (door.sign != "quiet")
            told.add(door.sign)
    assert told == {"glint", "chill", "quiet", ""}


def test_the_other_rules_give_no_signs():
    view = roguelike.new_game("mansion", seed=1).view()
    assert ([door.sign for door in view.room.doors], view.table.marks) == ([""], ())
