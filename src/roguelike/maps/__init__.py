"""Maps: the grid, the file formats, the checker and the generator."""
