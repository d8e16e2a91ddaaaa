"""Draws rooms, their light and the map. Each kind of play adds its own figures to them."""
