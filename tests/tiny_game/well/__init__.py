"""The Well: the smallest whole game, as a pattern for a new one."""
