"""The screens on which a game is played, and their panels."""
