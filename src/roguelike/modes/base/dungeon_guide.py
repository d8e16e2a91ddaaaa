"""What the guides of games with one hero in a dungeon share."""

from collections.abc import Container, Iterator

from roguelike.modes.base.guide import Guide
from roguelike.view import View

HEALTH = "The damage that can still be taken. At 0 comes defeat."


class DungeonGuide(Guide):
    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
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
