import pytest
from release.manual import write_manual


@pytest.fixture
def manual(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "README.md").write_text(
        "# Doors\n[a](docs/maps.md#keys--locks) [b](src/game.py) [c](https://example.org/x.md)"
    )
    (tmp_path / "docs" / "maps.md").write_text("## Keys & `locks`\n\n| a |\n|---|\n| b |\n")
    write_manual(tmp_path, tmp_path / "manual")
    return {page.name: page.read_text("utf-8") for page in (tmp_path / "manual").rglob("*.*")}


def test_a_link_to_a_section_of_another_page_still_arrives(manual):
    assert 'href="docs/maps.html#keys--locks"' in manual["README.html"]
    assert 'id="keys--locks"' in manual["maps.html"]


def test_a_link_to_what_the_release_lacks_is_plain_text(manual):
    assert "<a>b</a>" in manual["README.html"]


def test_a_link_to_the_web_is_left_alone(manual):
    assert 'href="https://example.org/x.md"' in manual["README.html"]


def test_a_markdown_table_becomes_an_html_table(manual):
    assert "<td>b</td>" in manual["maps.html"]
