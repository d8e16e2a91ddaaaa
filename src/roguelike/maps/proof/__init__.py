"""The proof that a keep can be won, whatever order its small keys are spent in."""
