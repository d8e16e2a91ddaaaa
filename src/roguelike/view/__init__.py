"""What a player may know and do, as plain data that no later action changes."""

from roguelike.components.dice_battle import Blow, Die
from roguelike.view.common import (
    UNTOLD,
    Action,
    Approach,
    Attempt,
    Card,
    Figure,
    Outcome,
    Stakes,
    Thing,
)
from roguelike.view.descent import (
    Battle,
    Floor,
    Glimpse,
    Hint,
    Loadout,
    NewSide,
    Opponent,
    Perk,
    Preview,
    Sign,
    Ware,
    WayDown,
)
from roguelike.view.dungeon import BossOdds, Door, FoggedMap, Revealed, Room, Sight
from roguelike.view.game import View
from roguelike.view.mansion import ComingTurn, HauntCard, HauntProgress, Mark, Seat, Table
