"""Writing out a turn, the lines of the log, and the map."""

from collections.abc import Container, Iterable

from roguelike.ui.session.log import LogLine
from roguelike.ui.session.playing import Session
from roguelike.ui.text import chart, placing, scene
from roguelike.ui.text.terminal import Terminal, Tone

_TONES: dict[str, Tone] = {
    "loot": "good",
    "gift": "good",
    "escape": "good",
    "victory": "good",
    "battle": "bad",
    "ambush": "bad",
    "haunt": "bad",
    "dead end": "bad",
    "event": "heading",
    **dict.fromkeys(("key", "sighted", "stun", "dawn"), "good"),
    **dict.fromkeys(("light", "crack", "fall"), "bad"),
}


def show_turn(
    terminal: Terminal,
    session: Session,
    with_room: bool = True,
    told: Container[str] = (),
    explained: set[str] | None = None,
) -> None:
    """An option's terms are left out if they are among the `explained`, which they then join."""
    explained = set() if explained is None else explained
    view = session.view()
    terminal.say()
    if with_room and terminal.drawn and view.map and not view.monsters:
        terminal.say_all(chart.map_drawn(view, view.map, columns=11, rows=5))
    terminal.say(scene.status_in_words(view), "heading")
    if with_room:
        terminal.say_all(scene.room_in_words(view, told))
    terminal.say_all(scene.stakes_in_words(view, told))
    if view.battle:
        terminal.say_all(placing.options_in_words(view, dict(enumerate(session.actions(), 1))))
        return
    for number, action in enumerate(session.actions(), 1):
        terminal.say(scene.option_in_words(number, action))
        terms = scene.terms_of(view, action)
        if terms and (terms not in explained or (view.table and view.table.card)):
            terminal.say(f"   {terms}")
            explained.add(terms)


def show_lines(terminal: Terminal, lines: Iterable[LogLine], with_dice: bool = True) -> None:
    for line in lines:
        terminal.say(line.text, _TONES.get(line.kind, ""))
        for roll in line.dice if with_dice else ():
            terminal.say(f"  {scene.roll_in_words(roll)}", "faint")


def show_map(terminal: Terminal, session: Session, whole: bool) -> None:
    view = session.view()
    if view.map is None:
        terminal.say(session.refusal("show", "map") or "There is no map to show.")
        return
    terminal.say_all(chart.map_in_words(view, session.known_rooms(), whole))
    if terminal.drawn:
        terminal.say_all(chart.map_drawn(view, view.map, columns=19, rows=13))
        terminal.say(chart.legend(view, view.map), "faint")
