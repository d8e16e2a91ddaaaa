"""What stands in a room to test the hero: traps, obstacles and riddles."""

from roguelike.systems.hazards.obstacles import ObstacleSystem, obstacle_offers
from roguelike.systems.hazards.riddles import RiddleSystem, open_riddle, riddle_offers
from roguelike.systems.hazards.traps import TrapSystem
