"""Explanations of what is in sight. The first line of each is its heading."""

from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.layout import Kind
from roguelike.text.prose import sentence
from roguelike.ui.session.help import explain_action, explain_figure, explain_stat, explain_thing
from roguelike.ui.session.mansion import SIGNS, is_in_play, marks_at
from roguelike.view import Action, Door, Figure, Sight, Sign, Thing, View


def figure_tip(figure: Figure) -> str:
    health = (
        "" if "stamina" in figure.stats else f": {figure.health} of {figure.full_health} health"
    )
    return f"{sentence(figure.name)}{health}\n{explain_figure(figure)}"


def thing_tip(thing: Thing) -> str:
    count = f" × {thing.count}" if thing.count > 1 else ""
    return f"{sentence(thing.name)}{count}\n{explain_thing(thing)}"


def stat_tip(mode: str, stat: str) -> str:
    return f"{sentence(stat)}\n{explain_stat(mode, stat)}"


def sign_beyond(view: View, door: Door) -> Sign | None:
    """What the door tells, on a floor whose doors do."""
    return view.floor.signs.get(WAYS[door.direction].beyond(view.position)) if view.floor else None


def sign_in_words(sign: Sign) -> str:
    """What is in the room, and the rule of each thing that stands there."""
    rules = {each.name: each.about for each in (*sign.monsters, *sign.features)}
    lines = (f"{sentence(name)}: {about}" for name, about in rules.items())
    return "\n".join([f"{sentence(sign.words)}.", *lines])


def door_tip(door: Door, view: View | None = None) -> str:
    beyond = "You have been there." if door.explored else "You have not been there yet."
    if door.danger:
        beyond = "You left danger behind it."
    if view and (sign := sign_beyond(view, door)) and sign.words:
        beyond = sign_in_words(sign)
    lock = f"It takes the {door.lock}." if door.lock else ""
    barred = "It is barred against the insane player." * door.barred
    facts = beyond, SIGNS.get(door.sign, ""), barred, sentence(door.why_shut) or lock
    return f"The {door.direction} door\n{' '.join(filter(None, facts))}"


def action_tip(action: Action) -> str:
    about = explain_action(action)
    return f"{action.label}\n{about}" if about else ""


def room_tip(view: View, cell: Cell) -> str:
    """A heading and a line of facts, or nothing for a cell that is not known."""
    fogged = view.map
    if fogged is None or (sight := fogged.sight(cell)) == Sight.NONE:
        is_end = view.floor is not None and cell == view.floor.end
        return "The end of this floor\nIts boss waits here." * is_end
    kind = fogged.kind(cell)
    heading = f"{sentence(kind.word)} room" if kind and not view.table else "Unknown room"
    facts = {
        Sight.UNVISITED: "Not visited yet.",
        Sight.VISITED: "Visited.",
        Sight.DANGER: "Visited, and left with danger in it.",
    }[sight]
    fighting = cell == view.position and bool(view.foes)
    if kind == Kind.EMPTY and (fighting or sight == Sight.DANGER):
        heading = "Room with monsters"
    if view.table:
        facts += " It holds a hatch." * (cell == view.table.hatch and not marks_at(view, cell))
        facts += " It holds no hatch." * (cell in view.table.searched and cell != view.table.hatch)
        facts += "".join(f" {sentence(m.kind)}: {m.about}" for m in marks_at(view, cell))
        for seat in filter(is_in_play, view.table.seats):
            name = seat.figure.name + "'s ghost" * seat.ghost
            facts += f" {name} is here." * (seat.position == cell)
    elif cell == view.position:
        heading = sentence(view.room.name or (view.floor.name if view.floor else heading))
        facts = "You are here, in a fight." if fighting else "You are here."
    elif view.floor and (sign := view.floor.signs.get(cell)):
        heading, facts = facts.rstrip("."), f"{sentence(sign.words or 'nothing is there')}."
    return f"{fogged.names.get(cell, heading)}\n{facts}"
