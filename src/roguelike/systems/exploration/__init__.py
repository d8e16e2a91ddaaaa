"""Walking through rooms, and what is seen, found and remembered there."""

from roguelike.systems.exploration.avoid import AvoidSystem, avoid_offers
from roguelike.systems.exploration.boss_door import with_boss_odds
from roguelike.systems.exploration.dead_end import DeadEndSystem, with_giving_up
from roguelike.systems.exploration.doors import LockSystem, doors_around, key_for
from roguelike.systems.exploration.exit import ExitSystem, exit_offers
from roguelike.systems.exploration.meeting import MeetingSystem
from roguelike.systems.exploration.movement import FogSystem, MovementSystem, door_offers
from roguelike.systems.exploration.out_of_reach import OutOfReachSystem
from roguelike.systems.exploration.prizes import PrizeSystem, draws_its_prize, prizes_to_come
from roguelike.systems.exploration.rest import RestSystem, rest_offers
from roguelike.systems.exploration.room_memory import RoomMemorySystem, entities_in
from roguelike.systems.exploration.room_names import DescriptionSystem, RoomNameSystem, name_rooms
from roguelike.systems.exploration.search import SearchSystem, search_offers
from roguelike.systems.exploration.show import ShowSystem, show_offers
from roguelike.systems.exploration.stairs import (
    LandingSystem,
    StairSystem,
    descend_action,
    haul,
    stair_offers,
    treasure_lying,
)
from roguelike.systems.exploration.stock_by_frequency import (
    StockByFrequencySystem,
    contents_by_frequency,
)
from roguelike.systems.exploration.stock_by_kind import (
    StockByKindSystem,
    boss_of,
    bosses_of_the_map,
    items_by_kind,
)
from roguelike.systems.exploration.stock_by_name import StockByNameSystem
from roguelike.systems.exploration.torch import RefuelSystem, TorchSystem, with_torch_notes
