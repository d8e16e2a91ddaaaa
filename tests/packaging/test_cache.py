import pytest
from release.cache import cached


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ROGUELIKE_BUILD_CACHE", str(tmp_path))


def test_a_thing_is_made_once_for_each_change_of_its_recipe():
    made = []
    for recipe in (1, 1, 2, 2):
        cached("thing", recipe, made.append)
    assert len(made) == 2


def test_a_half_made_thing_is_thrown_away_even_if_its_old_recipe_returns():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    cached("thing", 1, lambda folder: (folder / "whole").touch())
    with pytest.raises(KeyboardInterrupt):
        cached("thing", 2, interrupted)
    folder = cached("thing", 1, lambda folder: (folder / "whole").touch())
    assert [file.name for file in folder.iterdir()] == ["whole"]
