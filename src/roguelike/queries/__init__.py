"""What several systems ask of the world. Nothing here changes it."""
