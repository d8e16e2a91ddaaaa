"""A battle in which the hero places a hand of dice against blows that are rolled in the open."""
