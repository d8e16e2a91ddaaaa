"""Text mode: the same games and menus as plain sentences, for terminals and screen readers."""
