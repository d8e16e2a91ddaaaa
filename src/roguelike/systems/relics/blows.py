"""Effects on blows."""

from roguelike.components.dice_battle import Blows
from roguelike.components.figures import Health, Identity
from roguelike.components.relics import Activated, Block, Sweep, WeakenBlows
from roguelike.ecs.messages import called
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, get
from roguelike.systems.dice_battle.blows import add_to_blows, change_blow, incoming, shifted
from roguelike.systems.relics.triggers import report_effect


class WeakenBlowsSystem(System):
    """Weakens every open blow."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, weaken, _activated) in each(Identity, WeakenBlows, Activated):
            if incoming():
                for _, blows in each(Blows):
                    add_to_blows(blows, -weaken.less)
                report_effect(source, f"{_shift(weaken.less)} every blow")


class BlockSystem(System):
    """Weakens the heaviest open blow. Of two alike, it is that of the monster with more health."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, block, _activated) in each(Identity, Block, Activated):
            open_blows = [
                (blow.face, get(monster, Health).now, monster, index)
                for monster, blows in each(Blows)
                for index, blow in enumerate(blows.blows)
                if blow.state == "open"
            ]
            if open_blows:
                face, _, monster, index = max(open_blows)
                blows = get(monster, Blows)
                change_blow(blows, index, shifted(blows.blows[index], -block.less))
                does = "stops" if face <= block.less else _shift(block.less)
                report_effect(source, f"{does} {called(get(monster, Identity))}'s {face}")


class SweepSystem(System):
    """Stops every light blow."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, sweep, _activated) in each(Identity, Sweep, Activated):
            before = incoming()
            for _, blows in each(Blows):
                blows.blows = tuple(
                    [shifted(b, -b.face) if b.face <= sweep.most else b for b in blows.blows]
                )
            if incoming() < before:
                report_effect(source, f"stops every blow of {sweep.most} or less")


def _shift(less: int) -> str:
    return f"takes {less} off" if less > 0 else f"adds {-less} to"
