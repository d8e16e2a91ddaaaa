"""Loads and validates the tables in data/rules/."""
