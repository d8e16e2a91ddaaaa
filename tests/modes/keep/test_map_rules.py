"""A keep whose keys are in order, and whose own entries stop every hero."""

import pytest

from tests.maps.reports import checked, only_problem

OBSTACLE = '[[obstacles]]\nname = "wall"\nobstacle = {{ stat = "attack", dice = {}, damage = 1 }}'
TRAP = '[[traps]]\nname = "pit"\ntrap = {{ dice = {}, damage = 13 }}'
BOSS = """[[monsters]]
name = "titan"
stats = {{ attack = 9, defence = {}, agility = 1, health = 1 }}
boss = {{}}"""


def keep(table, holding="nothing"):
    return checked(f"@-1-T-O-!-B\n1 = empty: {holding}\n{table}")


@pytest.mark.parametrize(
    ("table", "deed", "help"),
    [(OBSTACLE, "pass it", "rope"), (TRAP, "survive it", ""), (BOSS, "hit it", "strength potion")],
)
def test_what_no_hero_could_beat_gets_a_warning_unless_a_room_holds_help(table, deed, help):
    problem = only_problem(keep(table.format(30)))
    assert (problem.severity, problem.line) == ("warning", 3)
    assert deed in problem.message
    assert keep(table.format(8)).problems == ()
    assert bool(keep(table.format(30), help or "rope").problems) == (not help)


def test_a_trap_that_the_paladin_survives_gets_none():
    assert keep(TRAP.format(30).replace("13", "12")).problems == ()
