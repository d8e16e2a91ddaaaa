"""The window: consoles that tcod draws through tilesets, and the input that answers to them."""
