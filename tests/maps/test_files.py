import os
import zipfile

import pytest
from PIL import Image

from roguelike.maps.loading import check_map, load_map
from tests.maps.reports import only_problem

TEXT = "title: Mjölnir – “Hall”\n\n@-!-B\n"


def refusal(path):
    problem = only_problem(check_map(path))
    assert (problem.severity, problem.line, problem.column) == ("error", 1, 1)
    assert problem.suggestion
    return f"{problem.message} {problem.suggestion}"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_ending_gives_the_same_map(tmp_path, encoding, ending):
    (tmp_path / "map.docx").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    layout = load_map(tmp_path / "map.docx")
    assert (layout.title, layout.door_count) == ('Mjölnir - "Hall"', 2)


def test_a_missing_file_suggests_the_name_that_notepad_gave_it(tmp_path):
    (tmp_path / "cellar.map.txt").touch()
    assert 'no such file Did you mean "cellar.map.txt"?' in refusal(tmp_path / "cellar.map")


def test_a_folder_is_refused(tmp_path):
    assert "a folder" in refusal(tmp_path)


@pytest.mark.parametrize("name", ["a\0b", "x" * 5000])
def test_a_name_that_no_file_can_have_is_refused(name):
    assert "file" in refusal(name)


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp"])
def test_a_picture_is_called_a_picture(tmp_path, suffix):
    Image.new("RGB", (8, 8)).save(tmp_path / f"map.{suffix}")
    assert "picture" in refusal(tmp_path / f"map.{suffix}")


def test_a_word_file_is_called_a_word_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "map.docx", "w") as document:
        document.writestr("word/document.xml", TEXT)
    assert "Word" in refusal(tmp_path / "map.docx")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"# a comment\ntitle: None\n", "no rooms"),
        (b"{\\rtf1 @-!-B}", "rich text"),
        (TEXT.encode("utf-16")[:-1], "cut off"),
    ],
)
def test_a_file_without_a_map_is_told_why(tmp_path, data, cause):
    (tmp_path / "map").write_bytes(data)
    assert cause in refusal(tmp_path / "map")


def test_four_megabytes_are_the_most(tmp_path):
    (tmp_path / "map").write_bytes(b"@-!-B".ljust(4 * 1024 * 1024))
    assert check_map(tmp_path / "map").ok
    (tmp_path / "map").write_bytes(b"@-!-B".ljust(4 * 1024 * 1024 + 1))
    assert "4 MB" in refusal(tmp_path / "map")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs POSIX pipes and devices")
def test_what_never_ends_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "pipe" in refusal(tmp_path / "pipe")
    assert "device" in refusal("/dev/zero")
