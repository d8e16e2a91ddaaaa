"""The tileset window. Only `display`, `listener` and `speaker` talk to SDL."""
