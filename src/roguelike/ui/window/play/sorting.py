"""Sorts an action's messages into the cards that stop the game, and the news that does not."""

from collections.abc import Iterator, Sequence

from roguelike.ecs.messages import Message
from roguelike.systems.events.triggering import EventTriggered
from roguelike.ui.window.context import Context
from roguelike.ui.window.play.haunt import HauntScreen
from roguelike.ui.window.play.news import news_in
from roguelike.ui.window.play.popups import CardPopup, FightPopup, Popup
from roguelike.ui.window.steps import Press
from roguelike.view import View

_OPENERS = {"event", "choice", "trial", "fight", "haunt", "turn", "escape", "crack", "fall", "dawn"}
"""Kinds of message that end what the one before them began."""


def _episodes(messages: Sequence[Message]) -> Iterator[list[Message]]:
    episode: list[Message] = []
    for message in messages:
        is_its_roll = message.kind == "trial" and [each.kind for each in episode] == ["choice"]
        if episode and message.kind in _OPENERS and not is_its_roll:
            yield episode
            episode = []
        episode.append(message)
    if episode:
        yield episode


def sorted_out(
    context: Context, before: View, after: View, messages: Sequence[Message], skip: Press | None
) -> tuple[list[Popup | HauntScreen], list[Message]]:
    assert before.table is not None
    assert after.table is not None
    figures, mode = {seat.figure.name: seat.figure for seat in after.table.seats}, after.mode
    popups: list[Popup | HauntScreen] = []
    news: list[Message] = []
    for episode in _episodes(messages):
        first, *results = episode
        whose = figures.get(first.who, after.figure)
        if isinstance(first, EventTriggered):
            # One that waits for a roll or a choice is in the view, and has a card of its own.
            if results or not first.card.ways:
                popups.append(CardPopup(context, mode, first.card, whose, results, skip))
        elif first.kind in ("choice", "trial") and before.table.card:
            popups.append(CardPopup(context, mode, before.table.card, whose, episode, skip))
        elif first.kind == "fight":
            fighters = [figures[roll.who] for roll in first.dice]
            popups.append(FightPopup(context, mode, fighters, episode, skip))
        elif first.kind == "haunt":
            popups.append(HauntScreen(context, mode, after.table, episode))
        else:
            news += news_in(episode)
    return popups, news
