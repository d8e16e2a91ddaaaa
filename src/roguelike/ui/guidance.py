"""A line of guidance for the first time that each situation occurs."""

from collections.abc import Container, Iterator, Sequence

from roguelike.view import Action, View

_LINES = {
    "run start": "Explore for treasure, and find the exit before the monsters wear you down.",
    "run fight": "Each percentage is an exact chance. If the fight looks bad, you can flee.",
    "run exit": "Leave now for a high score, or stay for more. You can come back to the exit.",
    "run weak": "Nothing heals you here. Only treasure that you carry out makes a high score.",
    "keep start": "Find the boss key, then the dragon. There is no map until you find one.",
    "keep fight": "Each percentage is an exact chance. Flee to go back, or avoid to slip past.",
    "keep search": "A room can be searched once, at no risk. Some hide more than they show.",
    "keep rest": "Resting heals, but risks an ambush, and each rest is riskier than the last.",
    "keep obstacle": "Failing to traverse costs health. A rope is certain, and so is turning back.",
    "keep riddle": "You have one try at this riddle, and a right answer wins a prize.",
    "keep lock": "A locked door opens as you walk through it, if you carry its key.",
    "keep item": "You carry something that you can use now.",
    "mansion roll": "Roll to see how many rooms you may walk this turn.",
    "mansion walk": "Walk as far as your steps allow, or end your turn. New rooms may hide events.",
    "mansion trial": "This event asks for a roll from 0 to your stat. The chance shown is exact.",
    "mansion sane": "The hatches are hidden, even in rooms seen before. One saves all the sane.",
    "mansion insane": "Step into a sane player's room to attack. You move after each of them.",
}


def guidance(view: View, actions: Sequence[Action], seen: Container[str]) -> tuple[str, str] | None:
    """The key and line for the most pressing new situation. Add the key to `hints_seen`."""
    verbs = {action.id.split()[0] for action in actions}
    situations = _in_mansion(view, verbs) if view.table else _in_dungeon(view, verbs)
    for situation in situations if actions else ():
        key = f"{view.mode} {situation}"
        if key in _LINES and key not in seen:
            return key, _LINES[key]
    return None


def _in_dungeon(view: View, verbs: set[str]) -> Iterator[str]:
    if view.monsters:
        yield "fight"
        return
    holds = {
        "riddle": "answer" in verbs,
        "obstacle": "traverse" in verbs,
        "exit": "leave" in verbs,
        "start": True,
        "weak": view.figure.health * 3 <= view.figure.full_health,
        "lock": any(door.lock for door in view.room.doors),
        "search": "search" in verbs,
        "rest": "rest" in verbs,
        "item": "use" in verbs,
    }
    yield from (situation for situation, is_so in holds.items() if is_so)


def _in_mansion(view: View, verbs: set[str]) -> Iterator[str]:
    if view.table is None or (seat := view.table.seats[view.figure.slot]).bot:
        return
    if view.table.card:
        yield "trial"
        return
    if any(other.insane for other in view.table.seats):
        yield "insane" if seat.insane else "sane"
    yield "roll" if "roll" in verbs else "walk"
