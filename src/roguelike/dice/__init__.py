"""Seeded rolls and exact odds."""
