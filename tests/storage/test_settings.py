import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from roguelike.storage.errors import SaveError
from roguelike.storage.home import home_folder
from roguelike.storage.settings import Settings, load_settings, save_settings


def write(data):
    (home_folder() / "settings.json").write_bytes(data)


def test_settings_persist():
    chosen = Settings(2, True, 0, False, True, {"north": ["I"]}, ["run start"])
    save_settings(chosen)
    assert load_settings() == (chosen, None)


def test_no_file_means_the_defaults_and_no_fuss():
    assert load_settings() == (Settings(), None)


def test_a_file_edited_in_notepad_is_read():
    write(b'\xef\xbb\xbf{\r\n"volume": 5}')
    assert load_settings() == (Settings(volume=5), None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b'{"volume": 7', "damaged"),
        (b'{"volume": 700}', "volume"),
        (b'{"keys": {"\xff": []}}', "damaged"),
        (b'{"x": ' + b"[" * 50_000, "damaged"),
        (b" " * 200_000, "too large"),
        (b'{"format": 2, "volume": "loud"}', "newer version"),
    ],
    ids=range(7),
)
def test_an_unusable_file_is_kept_aside_and_explained_once(data, cause):
    write(data)
    loaded, notice = load_settings()
    (kept,) = home_folder().iterdir()
    assert (loaded, kept.read_bytes()) == (Settings(), data)
    assert cause in notice
    assert kept.name in notice
    assert load_settings() == (Settings(), None)


def test_saving_does_not_overwrite_a_file_that_was_damaged_after_loading():
    write(b"junk")
    save_settings(Settings())
    assert b"junk" in [file.read_bytes() for file in home_folder().iterdir()]


def test_a_folder_that_cannot_be_made_is_explained(monkeypatch):
    write(b"{}")
    monkeypatch.setenv("ROGUELIKE_HOME", str(home_folder() / "settings.json" / "below"))
    assert load_settings() == (Settings(), None)
    with pytest.raises(SaveError, match="ROGUELIKE_HOME"):
        save_settings(Settings())


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=8), st.integers(0, 60))
def test_no_change_to_the_file_stops_the_game(junk, place):
    sound = b'{"scale": 2, "keys": {"north": ["W"]}, "hints_seen": ["a"]}'
    write(sound[:place] + junk + sound[place + 1 :])
    loaded, notice = load_settings()
    assert notice is None or (loaded == Settings() and notice.isprintable())


@pytest.mark.parametrize(
    ("stored", "ambience"),
    [(b'{"volume": 0}', 0), (b'{"volume": 20}', 70), (b'{"volume": 0, "ambience": 40}', 40)],
)
def test_a_file_that_names_no_ambience_has_none_if_its_volume_is_off(stored, ambience):
    write(stored)
    settings, notice = load_settings()
    assert (settings.ambience, settings.bot_pace, notice) == (ambience, "steady", None)
