import re

from tests.program import run
from tools.make_map_pictures import REFERENCE, commands


def test_the_references_commands_print_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words, shown in commands(REFERENCE, tmp_path):
        result = run(words)
        assert (result.status, result.err) == (0, ""), words
        assert not shown or result.out == shown, words
    pictures = re.findall(r"\(pictures/(.*)\)", REFERENCE.read_text(encoding="utf-8"))
    assert pictures
    assert all((tmp_path / picture).exists() for picture in pictures)
