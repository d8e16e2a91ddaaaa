"""Paints the pictures that `tools/build_art.py` puts on the sheets."""
