import re
from random import Random

import pytest

from roguelike.maps.loading import check_map
from roguelike.prose import is_control
from roguelike.ui.text.preview import preview_lines
from tests.maps.reports import SAMPLES

TEXT = sorted((SAMPLES / "maps").iterdir())
TILED = [
    path for path in sorted((SAMPLES / "tiled").glob("*.tm[xj]")) if path.stat().st_size < 7000
]
PIECES = [
    *(bytes([byte]) for byte in b"@.MKLB!XP1#-|=:,\"' \t\n\r\0\x1b\xff<>{}[]"),
    *(b"mode: run\n", b"mode: mansion\n", b"\n#####\n", b"1 = start\n", "–é²İ\u2028\x85".encode()),
]
VALUES = [
    b"-1",
    b"0",
    b"1",
    b"257",
    b"1e999",
    b"NaN",
    b"9" * 30,
    b"null",
    b"[]",
    b"{}",
    b'""',
    b'"\\ud800"',
]


def damaged(random, data):
    for _ in range(random.choice([1, 1, 2, 5])):
        at, to = sorted(random.randrange(len(data) + 1) for _ in range(2))
        values = list(re.finditer(rb'\d+|true|false|"[^"\n]*"', data))
        if values and len(data) > 1000 and random.random() < 0.7:
            old, new = random.choice(values), random.choice([*VALUES, random.choice(values)[0]])
            data = data[: old.start()] + new + data[old.end() :]
        else:
            new = random.choice([b"", data[at:to], *random.sample(PIECES, 6)])
            data = data[:at] + new + data[at + random.choice([0, 1, 1, 3]) :]
    return data


def survive(sample, random, folder):
    tileset = (SAMPLES / "tiled").joinpath("../../../assets").resolve().as_posix().encode()
    data = damaged(random, sample.read_bytes().replace(b"../../../assets", tileset))
    (folder / "map").write_bytes(data)
    try:
        report = check_map(folder / "map")
    except Exception as error:
        error.add_note(repr(data))
        raise
    shown = report.describe() + "".join(preview_lines(report, 80, colour=False))
    assert report.ok == (report.layout is not None), data
    assert not any(map(is_control, shown.replace("\n", ""))), data
    assert all(each.line > 0 < each.column and each.suggestion for each in report.problems), data


@pytest.mark.parametrize("samples", [TEXT, TILED], ids=["text", "tiled"])
def test_a_damaged_map_gets_a_printable_report_and_never_a_traceback(samples, tmp_path):
    random = Random(1)
    for _ in range(600):
        survive(random.choice(samples), random, tmp_path)
