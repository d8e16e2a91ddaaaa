"""Echo: each strike that a monster survives comes back as a new blow."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import LONGEST_ROW, Blow, Blows, Struck
from roguelike.components.figures import Identity
from roguelike.components.traits import Echo
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, has


class Echoed(Message, frozen=True):
    kind = "echo"
    face: int

    @property
    def text(self) -> str:
        return f"{self.it} throws the strike back, as a new blow of {self.face}."


class EchoSystem(System):
    """Gives the monster a new blow."""

    wakes_on = (Struck,)

    def process(self) -> None:
        for monster, (echo, blows, _) in each(Echo, Blows, Struck):
            if not has(monster, Fallen) and len(blows.blows) < LONGEST_ROW:
                blows.blows += (Blow(echo.face),)
                report(Echoed(get(monster, Identity), echo.face))
