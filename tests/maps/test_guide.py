import re

from tests.program import run
from tools.make_map_pictures import ADVENTURES, GUIDE, commands


def test_the_guides_commands_do_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    win_rates = []
    for words, shown in commands(GUIDE, tmp_path):
        if words[0] == "play":
            words += ["--text", "--hero", "ranger"]
        if words[0] == "simulate":
            words[words.index("--games") + 1] = "12"
        result = run(words)
        assert (result.status, result.err) == (0, ""), words
        assert not shown or result.out == shown, words
        win_rates += map(float, re.findall(r"^All +\d+ +\d+ +([\d.]+)%", result.out, re.MULTILINE))
    untuned, tuned = win_rates
    assert untuned < 50 < tuned
    for picture in re.findall(r"\(pictures/(.*)\)", GUIDE.read_text(encoding="utf-8")):
        assert (tmp_path / picture).exists()
        assert (GUIDE.parent / "pictures" / picture).exists()


def test_the_example_adventures_have_no_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = [(run(words), shown) for words, shown in commands(ADVENTURES, tmp_path)]
    assert {result.status for result, _ in results} == {0}
    assert all(result.out == shown for result, shown in results if shown)
