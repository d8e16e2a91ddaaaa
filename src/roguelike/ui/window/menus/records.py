"""The high scores, and the history of finished games."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from roguelike.modes.registry import GAME_NAMES, description_of
from roguelike.storage.history import FinishedGame
from roguelike.text.prose import printable, sentence
from roguelike.ui.session import choices, wording
from roguelike.ui.session.standing import score_tables
from roguelike.ui.session.watching import export_replay
from roguelike.ui.window.menus.lists import ListItem, ListPage
from roguelike.ui.window.menus.page import Dialog
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import Option


def _picture_of(game: FinishedGame) -> str:
    if game.mode not in GAME_NAMES:
        return ""
    pictures = {hero.id: hero.picture for hero in choices.heroes(game.mode)}
    return pictures.get(game.hero, description_of(game.mode).emblem)


class HighScores(ListPage):
    """One table at a time."""

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode, self._tables = mode, list(score_tables(context.store).items())
        self.footnote = wording.RANKED if self._tables else ""
        own = (at for at, (_, scores) in enumerate(self._tables) if scores[0].mode == mode)
        self._show(next(own, 0))

    def _show(self, at: int) -> None:
        self._at, self.heading = at, "High scores"
        if self._tables:
            self.heading += f": {printable(self._tables[at][0])}"
        self.load()

    def options(self) -> list[Option]:
        count = len(self._tables)
        if count < 2:
            return super().options()
        turn = partial(self._show, (self._at + 1) % count)
        return [Option("Next table", turn, ("N",)), *super().options()]

    def items(self) -> list[ListItem]:
        if not self._tables:
            return [ListItem("", wording.NO_HIGH_SCORES)]
        return [
            ListItem(
                str(rank),
                f"{score.treasure} treasure: {score.name} the {score.hero}",
                f"{sentence(score.title)}, seed {score.seed}, {score.ended:%Y-%m-%d}",
                _picture_of(score),
                rank=str(rank),
            )
            for rank, score in enumerate(self._tables[self._at][1], 1)
        ]


class History(ListPage):
    heading = "History"

    def __init__(self, context: Context, watch: Callable[[bytes], Next]) -> None:
        super().__init__(context)
        self._watch = watch
        self.load()

    def items(self) -> list[ListItem]:
        games = self.context.store.finished_games()
        self.footnote = "Choose a game to watch its replay." if games else ""
        return [self._item(game) for game in games] or [ListItem("", wording.NO_HISTORY)]

    def _item(self, game: FinishedGame) -> ListItem:
        label, facts = wording.finished_game_label(game), wording.finished_game_facts(game)
        item = ListItem(f"game {game.id}", label, facts, _picture_of(game))
        if not game.has_replay:
            return item
        write = Option("Write to a file", partial(self._write, game), ("F",))
        return replace(item, press=partial(self._open, game), second=write)

    def _open(self, game: FinishedGame) -> Next:
        return self._watch(self.context.store.replay(game.id))

    def _write(self, game: FinishedGame) -> Next:
        path = printable(str(export_replay(self.context.store, game)))
        text = f"{path}\n\nAnyone can watch it by dropping it on this window."
        return Dialog(self.context, "", "The replay is written", text)
