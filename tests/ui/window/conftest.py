import pytest

from tests.ui.window.desktop import desktop
from tests.ui.window.proof import close_renderers
from tests.ui.window.sitting import Sitting


@pytest.fixture(autouse=True, scope="module")
def _no_textures_left_over():
    yield
    close_renderers()


@pytest.fixture(scope="module")
def laptop():
    with desktop() as environment:
        yield environment


@pytest.fixture
def sit():
    """Opens windows without a display, and closes them after the test."""
    opened = []

    def open_one(*arguments, **settings):
        opened.append(Sitting(*arguments, **settings))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()


@pytest.fixture
def drawn(tmp_path):
    """Writes a map file."""

    def write(text, name="own.map"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write
