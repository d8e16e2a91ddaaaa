"""Consoles, input, widgets and tilesets. Nothing here draws any part of a game."""
