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


PAGES = {
    "cp1250": ("Stara wieża", "Coś porusza się w ciemności, a łańcuch dźwięczy."),
    "cp1251": ("Старый маяк", "Темно, и пахнет рыбой."),
    "cp1252": ("Le vieux château", "Ça sent le moisi, près de l’entrée dérobée."),
    "cp1253": ("Παλιός φάρος", "Κάτι κινείται στο σκοτάδι."),
    "cp1254": ("Eski ışık kulesi", "Karanlıkta bir şey kımıldıyor, değil mi?"),
    "cp1255": ("המגדלור הישן", "משהו זז בחושך."),
    "cp1256": ("المنارة القديمة", "شيء يتحرك في الظلام."),
    "cp1257": ("Senas švyturys", "Kažkas juda tamsoje už ąžuolinių statinių."),
    "cp874": ("ประภาคารเก่า", "มีบางอย่างขยับในความมืด"),
    "cp932": ("古い灯台", "暗闇で何かが動いている。"),
    "cp936": ("古老的灯塔", "黑暗中有什么东西在动。"),
    "cp949": ("오래된 등대", "어둠 속에서 무언가 움직인다."),
    "cp950": ("古老的燈塔", "黑暗中有什麼東西在動。"),
}


@pytest.mark.parametrize("encoding", PAGES)
def test_a_map_keeps_its_words_in_each_windows_code_page(tmp_path, encoding):
    title, intro = PAGES[encoding]
    (tmp_path / "map").write_bytes(f"title: {title}\nintro: {intro}\n@-!-B\n".encode(encoding))
    layout = load_map(tmp_path / "map")
    assert (layout.title, layout.intro) == (title, intro)


@pytest.mark.parametrize("title", ["La città", "Più giù", "Cœur", "Zoë", "£5 vault"])
def test_a_western_title_of_one_accent_is_not_taken_for_a_dos_mac_or_iso_one(tmp_path, title):
    (tmp_path / "map").write_bytes(f"title: {title}\n@-!-B\n".encode("cp1252"))
    assert load_map(tmp_path / "map").title == title


def test_a_file_that_is_cut_off_in_a_letter_is_reported_at_that_place(tmp_path):
    (tmp_path / "map").write_bytes("title: A\n@-!-B-M".encode("utf-16")[:-1])
    problem = check_map(tmp_path / "map").problems[0]
    assert (problem.severity, problem.line, problem.column) == ("error", 2, 7)
