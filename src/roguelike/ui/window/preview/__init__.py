"""A whole map as a picture for its author, in the tiles of the window."""
