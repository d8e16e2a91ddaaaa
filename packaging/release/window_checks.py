"""What ThreeDoors.exe must do, on a screen and with real key presses."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from release.desktop import Desktop, started, wait_until
from release.playing import Player
from release.steps import expect, say
from release.wine import windows_path

_TITLE = "Three Doors"


class WindowChecks:
    def __init__(self, exe: Player, desktop: Desktop, data: Path, pictures: Path) -> None:
        self._exe, self._desktop, self._data, self._pictures = exe, desktop, data, pictures

    def run(self) -> None:
        self._double_click()
        self._drop_a_map()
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
        expect(any(self._data.glob("*.db")), f"The saves are not in {self._data}.")
        say("A dropped map is played by key presses, and saved in the user's data folder")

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
    def _opened(self, *words: str, status: int) -> Iterator[None]:
        program = self._exe.folder / "ThreeDoors.exe"
        with started("wine", program, *words, env=self._exe.env, cwd=self._exe.folder) as process:
            self._desktop.wait_for_window(_TITLE)
            yield
            wait_until(lambda: process.poll() is not None, "ThreeDoors.exe does not close.")
            expect(process.returncode == status, f"ThreeDoors.exe ended with {process.returncode}.")
