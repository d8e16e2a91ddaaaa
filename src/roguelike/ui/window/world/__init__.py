"""The dungeon or house as one place of tiles, and its maps."""
