"""The games: their set-up, and which systems run in what order."""
