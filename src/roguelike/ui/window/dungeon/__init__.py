"""A lone hero who walks from room to room, and fights by choosing actions from a list."""
