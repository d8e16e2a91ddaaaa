"""Picking items up, and using them."""
