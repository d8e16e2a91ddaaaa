"""Dungeon Run: gather treasure, and find the exit alive."""
