"""How a fight stands: the chance to win it, and who acts when."""

from collections.abc import Sequence

from roguelike.ecs.messages import Message
from roguelike.text.prose import percent, sentence
from roguelike.ui.session.help import FORECAST
from roguelike.ui.session.wording import odds_of
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.widgets import gauge, slab, slot
from roguelike.view import View

_TIP = (
    f"The forecast\n{FORECAST} With healing is the chance if you also drink when it is best. "
    "The cost is the health that you lose on average."
)


def draw_forecast(frame: Frame, box: Box, view: View) -> None:
    """In a box of its own."""
    slot(frame, box, frame.theme.button)
    frame.group(box.inset(frame.unit, 6), frame.theme.night, _odds, *_figures(view))
    frame.explain(box, _TIP)


def draw_small_forecast(frame: Frame, corner: Box, view: View) -> None:
    """In a corner of the world, for when the compass has its usual place."""
    chances, cost = _figures(view)
    box = corner.cut_top(42 * len(chances) + 26)[0].cut_right(164)[0].moved(0, 2)
    frame.plate(box, frame.theme.night)
    frame.group(box.inset(6, 4), frame.theme.night, _odds, chances, cost)
    frame.explain(box, _TIP)


def _figures(view: View) -> tuple[tuple[tuple[str, float], ...], str]:
    odds, chances = odds_of(view), [("Chance to win", view.forecast or 0)]
    if odds.with_items:
        chances.append(("With healing", view.forecast_with_items or 0))
    cost = f"≈{odds.cost}".replace("≈under ", "<")
    return tuple(chances), f"Costs {cost} health" if odds.cost else ""


def _odds(frame: Frame, box: Box, chances: Sequence[tuple[str, float]], cost: str) -> None:
    words, box = box.cut_bottom(18 if box.h < 100 else frame.line + 4)
    frame.text(words, cost, frame.theme.faint, size=min(words.h, frame.line), align="centre")
    for (name, chance), place in zip(chances, box.grid(1, len(chances), 2), strict=True):
        colour, is_tall = frame.theme.for_chance(chance), place.h > 70
        bar, rest = place.inset(1).cut_bottom(10 if is_tall else 5, 1)
        if is_tall:
            label, number = rest.cut_top(frame.line + 4)
            frame.text(label, name, align="centre")
            frame.text(number, percent(chance), colour, size=48, align="centre")
        else:
            number, label = rest.cut_right(80)
            frame.text(label, name, size=16)
            frame.text(number, percent(chance), colour, size=32, align="right")
        gauge(frame, bar, chance, colour)


def draw_turn_order(frame: Frame, stage: Box, view: View, acting: Message | None) -> None:
    """Whoever acts in the message is lit, and else the hero."""
    waiting = {foe.name: foe for foe in view.foes}
    # With many fighters the faces are halved, so that they stay clear of the north door.
    side = 36 if 56 + 38 * len(view.order) < stage.w // 2 - 56 else 22
    strip = Box(stage.x + 4, stage.y + 4, 54 + (side + 2) * len(view.order), 42)
    frame.plate(strip, frame.theme.night)
    frame.text(strip.cut_left(52)[0], "Turn\norder", frame.theme.faint, size=16, align="centre")
    now = view.player if acting is None or acting.kind != "attack" else acting.who
    for index, name in enumerate(view.order):
        figure = waiting.pop(name, view.figure)
        box = Box(strip.x + 52 + (side + 2) * index, strip.y + 3, side, 36)
        slab(frame, box, lit=name == now)
        frame.picture(figure.picture, box)
        tip = f"{sentence(name)}\nActs in place {index + 1} of each round, by initiative."
        frame.explain(box, tip, f"order {index}")
