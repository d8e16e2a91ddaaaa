"""Bots playing many games, and the statistics of how they fared."""
