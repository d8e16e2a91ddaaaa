import gzip
import os
import zipfile

import pytest
from PIL import Image

from roguelike.modes.maps import check_map, load_map
from tests.maps.reports import only_problem

TEXT = "title: Mjölnir – “Hall”\n\n@-!-B\n"


def refusal(path):
    problem = only_problem(check_map(path))
    assert (problem.severity, problem.line, problem.column) == ("error", 1, 1)
    assert problem.suggestion
    return f"{problem.message} {problem.suggestion}"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "utf-32-le",
        "utf-32-be",
        "cp1252",
    ],
)
def test_every_encoding_and_line_ending_gives_the_same_map(tmp_path, encoding, ending):
    (tmp_path / "map.docx").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    layout = load_map(tmp_path / "map.docx")
    assert (layout.title, layout.door_count) == ('Mjölnir - "Hall"', 2)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["@-!-B", "@–!–B\r\n", "Подвал\n#####\n#@!B#\n#####", "一\n@-!-B", "\u3000@-!-B"]
)
def test_utf_16_needs_neither_its_mark_nor_many_words(tmp_path, text, encoding):
    (tmp_path / "map").write_bytes(text.encode(encoding))
    layout = load_map(tmp_path / "map")
    assert (layout.room_count, layout.door_count) == (3, 2)


@pytest.mark.parametrize(
    "comment", [b"a\0b", b"a\1b", "šťastný".encode("cp1250"), "地下室、".encode("shift_jis")]
)
def test_the_bytes_of_a_comment_make_no_difference(tmp_path, comment):
    (tmp_path / "map").write_bytes(b"# %s\ntitle: Caf\xe9\n@-!-B\n" % comment)
    layout = load_map(tmp_path / "map")
    assert (layout.title, layout.room_count) == ("Café", 3)


def test_a_stray_nul_outside_a_comment_is_reported_with_its_place(tmp_path):
    (tmp_path / "map").write_bytes(b"title: The Cellar\n@-!-B\0\n")
    problem = only_problem(check_map(tmp_path / "map"))
    assert (problem.line, problem.column) == (2, 6)
    assert "control character" in problem.message


def test_a_missing_file_suggests_the_name_that_notepad_gave_it(tmp_path):
    (tmp_path / "cellar.map.txt").touch()
    assert 'no such file Did you mean "cellar.map.txt"?' in refusal(tmp_path / "cellar.map")


def test_a_folder_is_refused(tmp_path):
    assert "a folder" in refusal(tmp_path)


@pytest.mark.parametrize("name", ["a\0b", "x" * 5000])
def test_a_name_that_no_file_can_have_is_refused(name):
    assert "file" in refusal(name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"# a comment\ntitle: None\n", "no rooms"),
        (b"{\\rtf1 @-!-B}", "not plain text"),
        (TEXT.encode("utf-16")[:-1], "damaged"),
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


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp", "pdf", "docx", "gz"])
def test_whatever_is_not_text_gets_one_plain_message(tmp_path, suffix):
    path = tmp_path / f"map.{suffix}"
    if suffix == "docx":
        with zipfile.ZipFile(path, "w") as document:
            document.writestr("word/document.xml", TEXT)
    elif suffix == "gz":
        path.write_bytes(gzip.compress(TEXT.encode()))
    else:
        Image.new("RGB", (8, 8)).save(path)
    assert refusal(path).startswith("this is not a map: it is not plain text")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_last_line_of_a_long_file_can_settle_its_encoding(tmp_path, encoding):
    text = "@-!-B\n" + "# Nothing here.\n" * 20_000 + '@ = start "Café"\n'
    (tmp_path / "map").write_bytes(text.encode(encoding))
    assert load_map(tmp_path / "map").detail((0, 0)).name == "Café"


def test_a_map_may_end_with_ctrl_z(tmp_path):
    (tmp_path / "map").write_bytes(b"@-!-B\x1a")
    assert load_map(tmp_path / "map").room_count == 3
