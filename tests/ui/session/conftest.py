import pytest

from roguelike.storage.store import Store


@pytest.fixture
def store():
    with Store.open() as store:
        yield store
