"""The numpy layout of a map, its directions, and the search between its rooms."""
