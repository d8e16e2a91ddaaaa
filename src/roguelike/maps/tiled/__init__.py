"""Maps painted in the Tiled editor. `reader` is the way in.

They are read with the standard library, because the existing Tiled libraries trust their input:
they limit neither the size that a layer unpacks to nor the files that a map may open.
"""
