"""Maps painted in the Tiled editor.

They are read with the standard library, as the readers on offer trust their input: they
limit neither what a layer unpacks to nor which files a map may open.
"""
