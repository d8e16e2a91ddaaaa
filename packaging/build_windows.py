"""Builds the Windows release on Linux, with a Windows Python under Wine, into dist/."""

from release.installing import native_python, unpacked_game
from release.steps import PACKAGING, conclude, run, say
from release.wine import need_wine, windows_python, workshop


def build() -> None:
    need_wine()
    native = native_python()
    python = windows_python(native)
    with workshop(python, unpacked_game(native), PACKAGING) as env:
        say("Running PyInstaller under Wine, and packing the release")
        options = "-P", "-X", "utf8", "-m", "release.assembly"
        say(run("wine", python / "python.exe", *options, env=env).strip())


if __name__ == "__main__":
    conclude(build)
