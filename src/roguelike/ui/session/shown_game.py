"""What front ends read of a game, whether it is being played or replayed."""

from roguelike.game import Game, layout_of, revealed_by
from roguelike.grid.layout import Layout
from roguelike.ui.session.log import LogLine
from roguelike.view import Action, Outcome, Revealed, View


class ShownGame:
    """The base of `Session`, which is played, and `Watching`, which is replayed."""

    log: list[LogLine]
    latest: list[LogLine]
    """The lines of the last action, which a player who was cut off may not have seen."""
    _game: Game
    _view: View

    @property
    def mode(self) -> str:
        return self._game.mode

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    @property
    def layout(self) -> Layout:
        """The map, for its story and tables. Read rooms from the view, which hides the unseen."""
        return layout_of(self._game)

    def view(self) -> View:
        return self._view

    def actions(self) -> list[Action]:
        return self._game.actions()

    def revealed(self) -> Revealed | None:
        """Once the game is over, its whole map and what was missed."""
        return revealed_by(self._game)
