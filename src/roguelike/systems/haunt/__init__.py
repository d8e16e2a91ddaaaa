"""Several players in turn, one of whom goes insane and hunts the rest."""
