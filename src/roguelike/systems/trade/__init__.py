"""Treasure as money."""
