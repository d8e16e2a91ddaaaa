"""Three Doors: three dice roguelikes on one engine."""
