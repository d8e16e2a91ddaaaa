"""What stands in a room to test the hero: traps, obstacles and riddles."""
