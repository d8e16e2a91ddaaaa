"""A map's own monsters, items, events and pictures, which it holds as TOML."""
