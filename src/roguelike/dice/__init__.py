"""Seeded rolls, their exact odds, and the forecast of a whole fight."""
