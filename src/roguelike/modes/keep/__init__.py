"""Dungeon Keep: find the boss key, and slay the dragon."""
