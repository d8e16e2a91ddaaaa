"""Bots playing many games, and the sums of how they fared."""
