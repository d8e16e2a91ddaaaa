"""The window: consoles that tcod draws through tilesets, and the input that goes with them.

`launch` runs the loop, `app` holds the stack of screens, and `setup` leads from a menu into a game.
docs/window.md describes the folders.
"""
