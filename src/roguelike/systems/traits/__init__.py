"""Monsters' own rules, in a battle of placed dice. Those that only soften strikes need none."""
