"""Characters, saved games, replays and settings, kept so that copying a folder merges it.

Nothing that is earned lies in a file that could be overwritten with something else:

- `records/` holds immutable files, each named by a hash of what is in it: a character, the end of
  a game with its replay, or a deletion (records.py).
- `games/` holds a file for each unfinished game, to which each action is appended (games.py).
- Treasure, ranks and names are computed from whichever of those files are there (ledger.py). The
  order in which they arrived does not matter, and neither does a duplicate.

index.py lists the files, old_saves.py reads those of version 1.1, and store.py is the interface.
"""
