"""Plain data that entities are made of."""
