"""Several players who take turns in one house."""
