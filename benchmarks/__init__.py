"""Measurements of speed, memory and balance."""
