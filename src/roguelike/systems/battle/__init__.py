"""A battle between a hero and monsters, from initiative to death or escape."""
