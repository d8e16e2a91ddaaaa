"""A carried relic's passives hold for every die, and a mark's for the die that shows it."""

from roguelike.components.relics import NoParry, Pierce, Wild
from roguelike.components.traits import Dull
from roguelike.systems.dice_battle.passives import holds_for, rules_for, working_mark
from tests.dice_stage import mark, monster, relic, thing


def test_a_relics_passive_holds_only_while_it_is_carried(stage):
    thing("needle", Pierce(faces=(1,)))
    assert rules_for(Pierce, "") == ()
    relic(Pierce(faces=(2,)))
    assert rules_for(Pierce, "") == (Pierce(faces=(2,)),)


def test_a_passive_holds_for_its_faces_or_for_all_if_it_lists_none(stage):
    relic(Pierce(faces=(2, 3)), Wild())
    assert [face for face in range(1, 7) if holds_for(Pierce, face, "")] == [2, 3]
    assert all(holds_for(Wild, face, "") for face in range(1, 10))


def test_a_marks_passive_holds_only_for_a_die_that_shows_that_mark(stage):
    mark("heavy", NoParry())
    mark("wild", Wild())
    assert [holds_for(Wild, 4, shown) for shown in ("wild", "heavy", "")] == [True, False, False]


def test_a_dull_monster_puts_marks_out_of_use_but_not_relics(stage):
    mark("wild", Wild())
    relic(Wild(faces=(1,)))
    monster("ash cloud", Dull())
    assert (working_mark("wild"), rules_for(Wild, "wild")) == (None, (Wild(faces=(1,)),))
