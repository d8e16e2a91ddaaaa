"""The chance to win: of the fight in hand, or against the boss behind a door."""

from roguelike.text.prose import percent
from roguelike.ui.session.help import FORECAST, boss_odds_in_words
from roguelike.ui.session.wording import odds_of
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import gauge, slot
from roguelike.view import Door, View

Chances = tuple[tuple[str, float], ...]
"""Each with its name."""

_FORECAST_TIP = (
    f"The forecast\n{FORECAST} With healing is the chance if you also drink when it is best. "
    "The cost is the health that you lose on average."
)
_BOSS_TIP = "It is exact, counts the roll for initiative, and assumes that you fight to the end."


def draw_forecast(frame: Frame, box: Box, view: View) -> None:
    """It leaves the box empty if there is no fight to tell of."""
    if view.forecast is not None:
        (chances, footer), tip = _of_fight(view), _FORECAST_TIP
    elif door := next((each for each in view.room.doors if each.bosses), None):
        where = f"{door.direction} the stair" if door.is_stair else f"to the {door.direction}"
        chances, footer = _of_boss(door), f"Boss {where}"
        tip = f"The boss's door\n{boss_odds_in_words(door)} {_BOSS_TIP}"
    else:
        return
    slot(frame, box, frame.theme.button)
    frame.group(box.inset(6, 4), frame.theme.night, _odds, chances, footer)
    frame.explain(box, tip)


def _of_fight(view: View) -> tuple[Chances, str]:
    odds, chances = odds_of(view), [("Chance to win", view.forecast or 0)]
    if odds.with_items:
        chances.append(("With healing", view.forecast_with_items or 0))
    cost = "<0.1" if 0 < (view.expected_cost or 0) < 0.05 else f"≈{odds.cost}"
    return tuple(chances), f"Costs {cost} health" if odds.cost else ""


def _of_boss(door: Door) -> Chances:
    """Of several possible bosses, the best and the worst case. The tooltip has each."""
    plain = [boss.forecast for boss in door.bosses]
    if len(plain) > 1:
        return ("At best", max(plain)), ("At worst", min(plain))
    healed = door.bosses[0].forecast_with_items
    if healed is None or percent(healed) == percent(plain[0]):
        return (("Chance to win", plain[0]),)
    return ("Chance to win", plain[0]), ("With healing", healed)


def _odds(frame: Frame, box: Box, chances: Chances, footer: str) -> None:
    words, rest = box.cut_bottom(frame.small)
    frame.text(words, footer, frame.theme.faint, align="centre")
    for (name, chance), place in zip(chances, rest.grid(1, len(chances)), strict=True):
        colour = frame.theme.for_chance(chance)
        bar, row = place.inset(1, 2).cut_bottom(8 if len(chances) == 1 else 4, 1)
        if len(chances) == 1:
            label, number = row.cut_top(frame.small)
            frame.text(label, name, align="centre")
            frame.text(number, percent(chance), colour, size=48, align="centre")
        else:
            number, label = row.cut_right(width_of(percent(chance), 32), 2)
            frame.text(label, name, size=16)
            frame.text(number, percent(chance), colour, size=32)
        gauge(frame, bar, chance, colour)
