import pytest

from roguelike.ui.pictures import sheet


class _NoStandIn(dict):
    def get(self, name, default=None):
        return self[name]


@pytest.fixture
def no_stand_ins(monkeypatch):
    """Makes a missing drawing an error, where the game would show the "unknown" tile."""
    strict = _NoStandIn(sheet._drawings())
    monkeypatch.setattr(sheet, "_drawings", lambda: strict)
