"""The texts of tooltips. The first line of each is its heading."""

from roguelike.text.prose import sentence
from roguelike.ui.session.help import (
    boss_odds_in_words,
    explain_action,
    explain_figure,
    explain_thing,
)
from roguelike.ui.session.mansion import SIGNS
from roguelike.view import Action, Door, Figure, Sight, Thing

VISITS = {
    Sight.UNVISITED: "Not visited yet",
    Sight.VISITED: "Visited",
    Sight.DANGER: "Visited, and left with danger in it",
}


def figure_tip(figure: Figure) -> str:
    # A guest of the mansion has stamina in place of health, and it is listed among the stats.
    has_health = "stamina" not in figure.stats
    health = f": {figure.health} of {figure.full_health} health" if has_health else ""
    return f"{sentence(figure.name)}{health}\n{explain_figure(figure)}"


def thing_tip(thing: Thing) -> str:
    count = f" × {thing.count}" if thing.count > 1 else ""
    return f"{sentence(thing.name)}{count}\n{explain_thing(thing)}"


def door_tip(door: Door, beyond: str = "") -> str:
    """`beyond` says what is behind the door, if more is known than whether it was visited."""
    if not beyond and door.danger:
        beyond = "You left danger behind it."
    elif not beyond:
        beyond = "You have been there." if door.explored else "You have not been there yet."
    lock = f"It takes the {door.lock}." if door.lock else ""
    barred = "It is barred against the insane player." if door.barred else ""
    facts = beyond, SIGNS.get(door.sign, ""), barred, sentence(door.why_shut) or lock
    odds = boss_odds_in_words(door)
    return f"The {door.name}\n{' '.join(filter(None, (*facts, odds)))}"


def action_tip(action: Action) -> str:
    about = explain_action(action)
    return f"{action.label}\n{about}" if about else ""
