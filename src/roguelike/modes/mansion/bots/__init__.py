"""The mansion's computer players. They remember nothing, so a resumed game plays on alike."""

from collections.abc import Sequence

from roguelike.bots.bot import Bots
from roguelike.modes.mansion.bots import events, ghost, hunter, sane
from roguelike.modes.mansion.bots.board import Board
from roguelike.view import Action, Table, View


class CarefulGuest:
    """Weighs each event's ways, and hinders and shuns the hunter. Insane, it picks its prey."""

    minds_the_hunter = True

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        if len(actions) == 1 or view.table is None or view.map is None:
            return actions[0].id
        if view.table.card:
            return self.meet(view, view.table)
        board = Board(view, view.map, view.table, actions)
        if board.me.insane:
            choice = self.hunt(board)
        elif board.me.ghost:
            choice = ghost.move(board, self.minds_the_hunter)
        else:
            choice = self.flee(board)
        return choice or board.offered("end") or actions[0].id

    def meet(self, view: View, table: Table) -> str:
        return events.best_way(view, table)

    def hunt(self, board: Board) -> str | None:
        return hunter.move(board)

    def flee(self, board: Board) -> str | None:
        return sane.move(board, self.minds_the_hunter)


class CarelessGuest(CarefulGuest):
    """Sane, it chooses at random in events and plays as if there were no hunter."""

    minds_the_hunter = False

    def meet(self, view: View, table: Table) -> str:
        return events.any_way(view, table)


class RecklessGuest(CarelessGuest):
    """Takes every fight that is next door. Insane, it goes for whoever is nearest."""

    def hunt(self, board: Board) -> str | None:
        return board.offered("light") or board.offered("roll") or hunter.stalk(board, board.prey)

    def flee(self, board: Board) -> str | None:
        fight = board.hunter and board.doors.get(board.hunter.position)
        return fight or super().flee(board)


BOTS: Bots = {"careful": CarefulGuest, "careless": CarelessGuest, "reckless": RecklessGuest}
