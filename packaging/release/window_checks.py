"""What ThreeDoors.exe must do, on a screen and with real key presses."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from release.desktop import Desktop, started, wait_until
from release.playing import ADVENTURE, ITS_MONSTER, Player, opening
from release.steps import expect, say
from release.tilesets import check_tilesets
from release.wine import windows_path

_TITLE = "Three Doors"


class WindowChecks:
    def __init__(self, exe: Player, desktop: Desktop, data: Path, pictures: Path) -> None:
        self._exe, self._desktop, self._data, self._pictures = exe, desktop, data, pictures

    def run(self) -> None:
        self._double_click()
        self._drop_a_map()
        self._play_an_adventure()
        check_tilesets(self._draw)
        say("Each game's window is drawn in both tilesets")
        self._fail_on_bad_input()
        self._fail_to_load()

    def _double_click(self) -> None:
        with self._opened(status=0):
            self._desktop.photograph(self._pictures / "title.png")
            self._desktop.press("alt+F4")
        say("ThreeDoors.exe opens its window, and closes")

    def _drop_a_map(self) -> None:
        dropped = self._exe.folder.parent / "моя карта.map"
        self._exe.run("generate", "--seed", "7", "--output", windows_path(dropped))
        with self._opened(windows_path(dropped), status=0):
            # Take the first hero and the suggested name, search the room, and walk off.
            self._desktop.press("Return", "Return", "Return", "e", "Up", "Right")
            self._desktop.photograph(self._pictures / "dropped-map.png")
            self._desktop.press("alt+F4")
        resumed = self._exe.run("play", "keep", "--text", "--resume")
        title = self._exe.json("check", windows_path(dropped))[0]["title"]
        played = "Continuing after" in resumed and title in resumed
        expect(played, f"{resumed}\nThe keys did not play the dropped map.")
        expect(any(self._data.glob("games/*.game")), f"The saves are not in {self._data}.")
        say("A dropped map is played by key presses, and saved in the user's data folder")

    def _play_an_adventure(self) -> None:
        player = self._newcomer("adventure")
        path = windows_path(self._exe.folder / "maps" / ADVENTURE)
        with self._opened(*opening("run"), "--map", path, status=0, player=player):
            # Close the map's introduction, and walk two rooms east.
            self._desktop.press("Return", "Right", "Right")
            self._desktop.photograph(self._pictures / "adventure.png")
            self._desktop.press("alt+F4")
        resumed = player.run("play", "run", "--text", "--resume")
        expect(f"Attack the {ITS_MONSTER}" in resumed, f"{resumed}\nThe keys met no {ITS_MONSTER}.")
        say(f"Key presses lead to a monster of {ADVENTURE}'s own")

    def _draw(self, name: str, words: Sequence[str]) -> bytes:
        with self._opened(*words, status=0, player=self._newcomer(name)):
            self._desktop.photograph(self._pictures / f"{name}.png")
            pixels = self._desktop.pixels()
            self._desktop.press("alt+F4")
        return pixels

    def _newcomer(self, name: str) -> Player:
        return self._exe.saving_in(windows_path(self._exe.folder.parent / name))

    def _fail_on_bad_input(self) -> None:
        self._expect_failure("bad-input.png", "wombat", "play", "run", "--hero", "wombat")
        say("Bad input shows a message box and is logged")

    def _fail_to_load(self) -> None:
        (library,) = self._exe.folder.rglob("_libtcod.pyd")
        aside = Path(shutil.move(library, self._exe.folder.parent))
        try:
            self._expect_failure("missing-library.png", "Traceback")
        finally:
            shutil.move(aside, library)
        say("A missing library shows a message box, and its traceback is logged")

    def _expect_failure(self, picture: str, logged: str, *words: str) -> None:
        log = self._data / "errors.log"
        log.unlink(missing_ok=True)
        with self._opened(*words, status=2 if words else 1):
            self._desktop.photograph(self._pictures / picture)
            self._desktop.press("Return")
        expect(log.exists() and logged in log.read_text("utf-8"), f"{log} lacks the word {logged}.")

    @contextmanager
    def _opened(self, *words: str, status: int, player: Player | None = None) -> Iterator[None]:
        program, env = self._exe.folder / "ThreeDoors.exe", (player or self._exe).env
        with started("wine", program, *words, env=env, cwd=self._exe.folder) as process:
            self._desktop.wait_for_window(_TITLE)
            yield
            wait_until(lambda: process.poll() is not None, "ThreeDoors.exe does not close.")
            expect(process.returncode == status, f"ThreeDoors.exe ended with {process.returncode}.")
