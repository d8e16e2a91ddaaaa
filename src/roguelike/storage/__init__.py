"""Characters, saved games and settings."""
