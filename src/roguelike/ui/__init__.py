"""The window and the text mode."""
