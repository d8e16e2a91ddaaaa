"""A battle of placed dice: what is in sight, what the hand is doing, and how both are drawn."""
