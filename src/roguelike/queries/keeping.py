"""Keeping the answers of queries that every action would otherwise work out again."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from roguelike.world import Journal, the

A = TypeVar("A")
C = TypeVar("C")


def once_a_choice(query: Callable[[int], C]) -> Callable[[int], C]:
    """Lets the offers and the view share a query about the actor. Nobody may change the answer."""

    @wraps(query)
    def ask(actor: int) -> C:
        answers: dict[object, C] | None = the(Journal).answers
        if answers is None:
            return query(actor)
        if query not in answers:
            answers[query] = query(actor)
        return answers[query]

    return ask


def kept_while(state: Callable[[A], object]) -> Callable[[Callable[[A], C]], Callable[[A], C]]:
    """Lets a query give its last answer again, for as long as all that it reads is the same.

    `state` sums that up, from the query's own argument. Nobody may change the answer.
    """

    def keep(query: Callable[[A], C]) -> Callable[[A], C]:
        @wraps(query)
        def ask(subject: A) -> C:
            kept, now = the(Journal).kept, state(subject)
            last: tuple[object, C] | None = kept.get(query)
            if last is None or last[0] != now:
                last = kept[query] = now, query(subject)
            return last[1]

        return ask

    return keep
