import pytest

from roguelike.modes.maps import check_map


@pytest.fixture
def check(tmp_path):
    def check(text):
        (tmp_path / "map").write_text(text, encoding="utf-8")
        return check_map(tmp_path / "map")

    return check
