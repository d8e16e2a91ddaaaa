from dataclasses import dataclass

import esper

from roguelike.world import System, each, end_game, run_systems, signal, signal_next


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
