import itertools
import re
from dataclasses import dataclass
from pathlib import Path

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

import roguelike
from roguelike.components.battle import Ability, CriticalHit, ShieldBlock
from roguelike.ecs.systems import System, cancel, end_game, run_systems, signal, signal_next
from roguelike.ecs.world import ActionState, World, each, entities_with, exists, family_of


@dataclass
class Ping:
    pass


@dataclass
class Pong:
    pass


def system(wakes_on, process):
    return type(
        "Scripted", (System,), {"wakes_on": (wakes_on,), "process": staticmethod(process)}
    )()


def test_a_signal_wakes_only_the_later_systems_of_its_pass_and_is_then_gone(stage):
    entity, seen = esper.create_entity(), []
    signal_next(entity, Ping())
    run_systems(
        [
            system(Pong, lambda: seen.append("early")),
            system(Ping, lambda: signal(entity, Pong())),
            system(Pong, lambda: seen.append("late")),
        ]
    )
    assert seen == ["late"]
    assert esper.components_for_entity(entity) == ()


def test_a_signal_for_the_next_pass_reaches_earlier_systems(stage):
    entity, seen = esper.create_entity(), []
    signal_next(entity, Ping())
    run_systems(
        [
            system(Pong, lambda: seen.append("early")),
            system(Ping, lambda: signal_next(entity, Pong())),
        ]
    )
    assert seen == ["early"]


def test_no_system_runs_after_the_game_has_ended(stage):
    seen = []
    signal_next(esper.create_entity(), Ping())
    run_systems([system(Ping, lambda: end_game("over")), system(Ping, lambda: seen.append("late"))])
    assert seen == []


def test_queries_give_the_oldest_entity_first_whatever_the_history(stage):
    entities = [esper.create_entity() for _ in range(100)]
    for entity in entities[::-33]:
        esper.add_component(entity, Ping())
    assert [entity for entity, _ in each(Ping)] == entities[::33]


@dataclass
class Knock:
    times: int


def test_a_join_gives_only_those_with_every_component(stage):
    both = esper.create_entity(Pong(), Ping())
    esper.create_entity(Ping())
    esper.create_entity(Pong())
    assert each(Ping, Pong) == [(both, (Ping(), Pong()))]


def test_two_signals_of_one_kind_on_one_entity_are_both_seen_and_both_gone(stage):
    first, second, seen = esper.create_entity(Ping()), esper.create_entity(), []
    for entity, times in (second, 3), (first, 2), (first, 1):
        signal_next(entity, Knock(times))
    run_systems([system(Knock, lambda: seen.extend([each(Knock), each(Ping, Knock)]))])
    assert seen == [
        [(first, Knock(2)), (first, Knock(1)), (second, Knock(3))],
        [(first, (Ping(), Knock(2))), (first, (Ping(), Knock(1)))],
    ]
    signal(first, Knock(4))
    assert each(Knock) == [(first, Knock(4))]


@pytest.mark.parametrize("which", range(3))
def test_cancelling_a_signal_leaves_the_others_of_its_kind(stage, which):
    entity, knocks = esper.create_entity(), [Knock(1), Knock(2), Knock(3)]
    for knock in knocks:
        signal(entity, knock)
    cancel(entity, knocks.pop(which))
    assert [knock for _, knock in each(Knock)] == knocks


@given(st.lists(st.sets(st.sampled_from([int, str, bytes])), max_size=12), st.data())
def test_a_join_finds_what_espers_own_does_oldest_first(holdings, data):
    with World():
        esper.create_entity(ActionState())
        entities = [esper.create_entity(*(kind() for kind in kinds)) for kinds in holdings]
        for entity in data.draw(st.sets(st.sampled_from(entities))) if entities else ():
            esper.delete_entity(entity, immediate=True)
        assert each(int) == sorted(esper.get_component(int))
        assert each(str, int) == sorted(esper.get_components(str, int))
        assert each(int, bytes, str) == sorted(esper.get_components(int, bytes, str))
        assert entities_with(int) == sorted(entity for entity, _ in esper.get_component(int))
        assert exists(int) == bool(esper.get_component(int))


def test_the_source_uses_no_private_name_of_esper():
    source = Path(roguelike.__file__).parent
    private = re.compile(r"esper\._|from esper import")
    assert not [path for path in source.rglob("*.py") if private.search(path.read_text("utf-8"))]


def test_a_family_comes_in_one_order_however_it_was_gained(stage):
    shield, critical = ShieldBlock(), CriticalHit(25)
    for held in itertools.permutations([shield, Ping(), critical]):
        assert family_of(esper.create_entity(*held), Ability) == (critical, shield)
