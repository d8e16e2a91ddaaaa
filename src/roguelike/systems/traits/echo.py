"""Echo: each strike that a monster survives comes back as a new blow."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Blows, Struck
from roguelike.components.figures import Identity
from roguelike.components.traits import Echo
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, has
from roguelike.systems.dice_battle.blows import add_blow


class Echoed(Message, frozen=True):
    kind = "echo"
    face: int

    @property
    def text(self) -> str:
        return f"{self.it} throws the strike back, as a new blow of {self.face}."


class EchoSystem(System):
    wakes_on = (Struck,)

    def process(self) -> None:
        for monster, (echo, blows, _) in each(Echo, Blows, Struck):
            if not has(monster, Fallen) and add_blow(blows, echo.face):
                report(Echoed(get(monster, Identity), echo.face))
