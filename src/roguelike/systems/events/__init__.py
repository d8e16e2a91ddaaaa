"""Events: where they lie, how they are set off, and what they do."""
