"""Walking through rooms, and what is seen, found and remembered there."""
