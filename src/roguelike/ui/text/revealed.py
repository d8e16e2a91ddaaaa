"""What an ending shows of the map that was hidden."""

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.ui.text import chart
from roguelike.ui.text.terminal import Terminal
from roguelike.view import Revealed, Sight, View


def show_revealed(terminal: Terminal, view: View, revealed: Revealed) -> None:
    """Says what was missed and where the goal lay, and draws the map where that is welcome."""
    if revealed.summary:
        terminal.say(revealed.summary)
    rooms = chart.nearest_first(revealed.map, view.position)
    for kind in chart.LANDMARKS:
        if line := _unfound(view, revealed, rooms, kind):
            terminal.say(line)
    if terminal.drawn:
        mark, meaning = ("H", "hatch") if view.table else ("$", "left behind")
        marks = dict.fromkeys(revealed.missed, mark)
        terminal.say_all(chart.map_drawn(view, revealed.map, columns=19, rows=25, marks=marks))
        extra = [f"{mark} {meaning}"] if marks else []
        terminal.say(chart.legend(view, revealed.map, extra), "faint")


def _unfound(view: View, revealed: Revealed, rooms: list[Cell], kind: Kind) -> str:
    """Where the rooms of a kind lay, if none of them was entered."""
    whole = revealed.map
    cells = [cell for cell in rooms if whole.kind(cell) == kind]
    if not cells or any(whole.sight(cell) >= Sight.VISITED for cell in cells):
        return ""
    nearest = "nearest " if len(cells) > 1 else ""
    return f"The {nearest}{kind.word} was {chart.bearing(view.position, cells[0])} of you."
