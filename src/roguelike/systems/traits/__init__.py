"""Monsters' own rules in a dice battle, listed by the point of the round at which they run.

A trait that only changes what a strike does needs no system: see `Trait.softened`.
"""

from roguelike.systems.traits.cutpurse import CutpurseSystem
from roguelike.systems.traits.drain import DrainSystem
from roguelike.systems.traits.echo import EchoSystem
from roguelike.systems.traits.mender import MenderSystem
from roguelike.systems.traits.rage import RageSystem
from roguelike.systems.traits.second_form import SecondFormSystem
from roguelike.systems.traits.undying import UndyingSystem
from roguelike.systems.traits.web import UnwebSystem, WebSystem
from roguelike.systems.traits.wind_up import StaggerSystem, WindUpSystem

BEFORE_BLOWS_ARE_ROLLED = (SecondFormSystem(), MenderSystem())
AFTER_BLOWS_ARE_ROLLED = (WindUpSystem(),)
AFTER_THE_HAND_IS_ROLLED = (WebSystem(),)
BEFORE_WOUNDS = (UndyingSystem(),)
AFTER_WOUNDS = (
    StaggerSystem(),
    RageSystem(),
    EchoSystem(),
    DrainSystem(),
    CutpurseSystem(),
    UnwebSystem(),
)
