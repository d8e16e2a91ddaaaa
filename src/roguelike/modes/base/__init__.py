"""What a game is built from. No game is named here."""
