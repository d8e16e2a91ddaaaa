"""Map files: reading them, checking them and generating them.

`loading` is the way in. It picks a reader (`text` or `tiled`), which turns the file into a `Draft`:
a layout that remembers where each room stands in the file. `checker` then tests the draft against
its game's `MapRules`. Every stage adds to one `ProblemLog` and carries on where it can, so that the
author gets all the problems at once, each with its line and column.
"""
