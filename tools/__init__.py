"""Scripts that make the game's assets and parts of its manual."""
