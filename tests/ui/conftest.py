import os

import pytest


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Syncing matters only in a power cut, which no test of a front end has."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
