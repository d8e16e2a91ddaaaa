import io
import os
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest

from roguelike import new_game
from roguelike.ui.text.maps import legend, map_drawn
from roguelike.ui.text.terminal import Terminal
from tests.program import ADA, COMMAND, PATIENCE, run
from tests.storage.saves import adas_game, play

BOTS = "play mansion --text --players 2 --bots 2 --seed 1"
posix = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")


@contextmanager
def on_a_terminal(words, no_colour=""):
    """The program on a real terminal, as a function that types and then reads up to a text."""
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
    process = subprocess.Popen(
        [*COMMAND, *words.split()], stdin=theirs, stdout=theirs, env=environment
    )
    os.close(theirs)
    watchdog = threading.Timer(PATIENCE, process.kill)
    watchdog.start()

    def talk(typed, until):
        os.write(ours, typed.encode())
        text = b""
        with suppress(OSError):
            while until.encode() not in text and (more := os.read(ours, 65536)):
                text += more
        assert until.encode() in text
        return text.decode()

    try:
        yield talk
    finally:
        watchdog.cancel()
        process.kill()
        process.wait()
        os.close(ours)


@posix
@pytest.mark.parametrize(("no_colour", "drawn"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_and_a_map_unless_no_color_is_set(no_colour, drawn):
    with on_a_terminal(ADA, no_colour) as talk:
        first = talk("", until="\n> ")
        assert ("\x1b[" in first, " @ -[ ]" in first) == (drawn, drawn)
        if drawn:
            talk("".join(f"{each}\n" for each in play(adas_game())), until="Play again")


@posix
def test_bots_can_be_skipped_and_a_game_cut_off_on_their_turn_plays_on_alike():
    uninterrupted = run(BOTS).out.partition("Everything is saved")[0]
    with on_a_terminal(BOTS, no_colour="1") as talk:
        assert "Turn 3." not in talk("", until="Press Enter to skip ahead")
    with on_a_terminal("play mansion --text --resume", no_colour="1") as talk:
        talk("", until="Press Enter to skip ahead")
        rest = talk("\n", until="What now?").replace("\r", "")
    assert uninterrupted[uninterrupted.index("Turn 4.") :].replace("game 1 in", "game 2 in") in rest


@posix
def test_a_game_can_be_left_for_later_while_the_computer_plays():
    with on_a_terminal(BOTS, no_colour="1") as talk:
        talk("", until="Press Enter to skip ahead")
        assert "The seed was" not in talk("back\n", until="Goodbye")


def test_the_drawn_map_shows_doors_and_what_has_been_visited(tmp_path):
    (file := tmp_path / "a.map").write_text("@-?-!\n  |\n  B")
    game = new_game("keep", map=file)
    game.act("go east")
    view = game.view()
    assert map_drawn(view, view.map, columns=9, rows=5) == [
        "   . - @ -[ ]",
        "       |",
        "      [B]",
    ]
    assert legend(view, view.map).endswith("not visited, ? map, B boss.")


@pytest.mark.parametrize(
    ("system", "name"),
    [
        ("cp1252", "Zoë"),
        ("utf-8", "Zoë"),
        ("euc_jp", "太郎"),
        ("cp1251", "Женя"),
        ("cp850", "Åsa"),
        ("cp932", "太郎"),
    ],
)
def test_a_line_is_read_in_the_encoding_of_the_terminal(system, name):
    typed = f"{name}\n".encode(system)
    terminal = Terminal(io.TextIOWrapper(io.BytesIO(typed), system), io.StringIO())
    assert terminal.ask() == name


def test_a_script_may_begin_with_notepads_byte_order_mark():
    keys = io.TextIOWrapper(io.BytesIO("Zoë\n".encode("utf-8-sig")), "utf-8")
    assert Terminal(keys, io.StringIO()).ask() == "Zoë"


@pytest.mark.parametrize(("live", "pauses"), [(True, 3), (False, 0)])
def test_only_a_person_is_given_a_long_text_in_pages(monkeypatch, live, pauses):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    screen = io.StringIO()
    # Sixteen words fill a row, so this is 50 rows, on pages of 22.
    Terminal(io.TextIOWrapper(io.BytesIO(b"\n" * 9)), screen, live).say_in_pages("wave " * 800)
    assert (screen.getvalue().count("Press Enter"), screen.getvalue().count("wave")) == (
        pauses,
        800,
    )
