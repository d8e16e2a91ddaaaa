"""Small Tiled maps for the tests."""

import json


def painted(layer=(), tileset=None, **changes):
    """The JSON of a keep of three rooms in a row, with some of it changed."""
    kinds = ["start", "boss key", "boss", "wall"]
    tiles = {"tiles": [{"id": number, "class": kind} for number, kind in enumerate(kinds)]}
    rooms = {"type": "tilelayer", "name": "Rooms", "width": 3, "height": 1, "data": [1, 2, 3]}
    whole = {"orientation": "orthogonal", "width": 3, "height": 1}
    whole |= {"tilesets": [{"firstgid": 1} | (tileset or tiles)], "layers": [rooms | dict(layer)]}
    return json.dumps(whole | changes, indent=1)


def properties(**said):
    return [{"name": name, "value": value} for name, value in said.items()]


def with_layers(text, *layers):
    """The map with more layers on top."""
    whole = json.loads(text)
    whole["layers"] += layers
    return json.dumps(whole, indent=1)
