"""What the window and text mode share: starting, playing and watching a game, and their wording."""
