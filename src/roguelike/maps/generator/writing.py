"""Writes a planned keep as a door drawing that its reader can go on editing."""

from roguelike.content.rules import KindStock
from roguelike.dice.rolls import Dice
from roguelike.maps.generator.locks import KeepPlan
from roguelike.maps.generator.stocking import legend

_MOODS = ("Ashen", "Broken", "Drowned", "Forgotten", "Frozen", "Hollow", "Silent", "Sunken")
_PLACES = ("Bastion", "Citadel", "Fastness", "Halls", "Hold", "Stronghold", "Vaults", "Warren")
_KEY = """\
# @ start   . empty   T trap   O obstacle   S secret   ? map
# K small key   L locked   ! boss key   B boss"""


def write(plan: KeepPlan, contents: KindStock, dice: Dice, command: str) -> str:
    """The whole file. `command` is how to make it again."""
    title = f"The {dice.pick(_MOODS)} {dice.pick(_PLACES)}"
    lines = [f"{symbol} = {meaning}" for symbol, meaning in legend(plan, contents).items()]
    header = f"title: {title}\n# Made with: {command}\n{_KEY}"
    return "\n\n".join([header, _drawing(plan), "\n".join(lines)]).rstrip() + "\n"


def _drawing(plan: KeepPlan) -> str:
    marks = {(2 * x, 2 * y): symbol for (x, y), symbol in plan.symbols.items()}
    for (x, y), (other_x, other_y) in [*plan.tree.parent.items(), *plan.loops]:
        marks[x + other_x, y + other_y] = "-" if y == other_y else "|"
    columns = range(max(x for x, _ in marks) + 1)
    rows = range(min(y for _, y in marks), max(y for _, y in marks) + 1)
    return "\n".join("".join(marks.get((x, y), " ") for x in columns).rstrip() for y in rows)
