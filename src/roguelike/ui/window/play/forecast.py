"""How a fight stands: the chance to win it, and who acts when."""

from roguelike.messages.base import Message
from roguelike.prose import percent, sentence
from roguelike.ui.glossary import FORECAST
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.widgets import caption, gauge, slab, slot
from roguelike.view import View

_WORDS = "Chance to win this fight"
_TIP = f"The forecast\n{FORECAST}"


def draw_forecast(frame: Frame, box: Box, chance: float) -> None:
    """As a large figure over a gauge."""
    unit, colour = frame.unit, frame.theme.for_chance(chance)
    slot(frame, box, frame.theme.button)
    label, rest = box.inset(2 * unit, unit).cut_top(4.5 * unit)
    bar, number = rest.cut_bottom(unit + 2)
    caption(frame, label, _WORDS)
    frame.text(number, percent(chance), colour, size=48, align="centre")
    gauge(frame, bar, chance, colour)
    frame.explain(box, _TIP)


def draw_small_forecast(frame: Frame, corner: Box, chance: float) -> None:
    """In a corner of the world, for when the compass has its usual place."""
    box = corner.cut_top(52)[0].cut_right(140)[0].moved(0, 2)
    frame.plate(box, frame.theme.night)
    bar, rest = box.inset(6, 4).cut_bottom(8, 2)
    number, label = rest.cut_right(64)
    frame.text(label, "Chance to win", frame.theme.text, size=16)
    frame.text(number, percent(chance), frame.theme.for_chance(chance), size=32, align="right")
    gauge(frame, bar, chance, frame.theme.for_chance(chance))
    frame.explain(box, _TIP)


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
