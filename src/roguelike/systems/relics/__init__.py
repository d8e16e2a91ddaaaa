"""Relics and powers: when they fire, what they do, and how relics are come by."""
