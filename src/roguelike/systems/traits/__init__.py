"""Monsters' own rules in a dice battle, listed by the point of the round at which they run.

A trait that only changes what a strike does needs no system: see `Trait.softened`.
Nor does one that forbids something, such as `Jinx`: the rule that it forbids asks for it.
"""

from roguelike.systems.traits.burst import BurstSystem, DelayBurstSystem
from roguelike.systems.traits.cutpurse import CutpurseSystem
from roguelike.systems.traits.drain import DrainSystem
from roguelike.systems.traits.echo import EchoSystem
from roguelike.systems.traits.hazards import (
    BountySystem,
    FleetingSystem,
    SetBlowsSystem,
    WreckSystem,
)
from roguelike.systems.traits.mender import MenderSystem
from roguelike.systems.traits.pack import PackSystem
from roguelike.systems.traits.rage import RageSystem
from roguelike.systems.traits.retort import RetortSystem
from roguelike.systems.traits.sap import SapSystem
from roguelike.systems.traits.second_form import SecondFormSystem
from roguelike.systems.traits.siphon import SiphonSystem
from roguelike.systems.traits.thorns import ThornsSystem
from roguelike.systems.traits.undying import UndyingSystem
from roguelike.systems.traits.web import UnwebSystem, WebSystem
from roguelike.systems.traits.wind_up import StaggerSystem, WindUpSystem
from roguelike.systems.traits.wither import WitherSystem

BEFORE_BLOWS_ARE_ROLLED = (SecondFormSystem(), MenderSystem())
AFTER_BLOWS_ARE_ROLLED = (SetBlowsSystem(), PackSystem(), WindUpSystem())
AFTER_THE_HAND_IS_ROLLED = (SapSystem(), WebSystem())
BEFORE_WOUNDS = (ThornsSystem(), BurstSystem(), UndyingSystem())
AFTER_WOUNDS = (
    StaggerSystem(),
    RageSystem(),
    EchoSystem(),
    DrainSystem(),
    CutpurseSystem(),
    UnwebSystem(),
    RetortSystem(),
    SiphonSystem(),
    WitherSystem(),
    DelayBurstSystem(),
    BountySystem(),
)
