import json

import pytest

import roguelike
from roguelike.ecs.snapshot import packed, unpacked
from roguelike.game import from_parts, parts_of
from roguelike.grid.layout import Detail
from tests.stage import sketch


@pytest.fixture
def snapshot():
    layout = sketch("@MB", details={(1, 0): Detail(contents=("dark elf",))})
    game = roguelike.new_game("keep", map=layout, seed=2)
    game.act("go east")
    return game.snapshot()


@pytest.mark.parametrize("junk", [b"", b"junk", b"{}", b"\x80\x04N.", "text", None])
def test_what_is_no_snapshot_is_refused(junk):
    with pytest.raises(roguelike.GameError, match="snapshot"):
        roguelike.restore(junk)


def test_a_snapshot_that_was_cut_short_or_changed_is_refused(snapshot):
    for at in range(0, len(snapshot), 97):
        flipped = snapshot[:at] + bytes([snapshot[at] ^ 1]) + snapshot[at + 1 :]
        for damaged in (snapshot[:at], flipped):
            with pytest.raises(roguelike.GameError):
                roguelike.restore(damaged)


def test_a_snapshot_from_a_newer_version_says_so(snapshot):
    with pytest.raises(roguelike.GameError, match="newer version"):
        roguelike.restore(snapshot.replace(b"snapshot 2 ", b"snapshot 3 ", 1))


def test_a_saved_game_keeps_the_rules_that_it_began_with(snapshot):
    parts = unpacked(snapshot)
    setup = json.loads(parts["setup"])
    setup["rules"]["avoid"]["penalty"] = 1
    game = roguelike.restore(packed(parts | {"setup": json.dumps(setup).encode()}))
    chances = {action.id: action.chance for action in game.actions()}
    assert chances["flee"] - chances["avoid west"] == pytest.approx(0.01)


def test_an_action_changes_only_a_few_parts_however_far_the_hero_has_come():
    game = roguelike.new_game("keep", map=sketch("@" + "." * 50), seed=1)
    saved = parts_of(game, changed_only=True)
    for x in range(50):
        game.act("go east")
        changed = parts_of(game, changed_only=True)
        assert set(changed) == {"now", f"room {x},0", f"room {x + 1},0"}
        saved |= changed
    assert from_parts(saved).snapshot() == game.snapshot()
