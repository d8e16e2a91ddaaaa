"""Runs Python with this checkout's package, or with that of a release from git."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASES = {"1.1.0": "4ceb712"}


@contextmanager
def both_checkouts(release: str) -> Iterator[dict[str, Path]]:
    archive = ["git", "archive", "--format=zip", RELEASES[release], "src", "data", "assets"]
    files = subprocess.run(archive, cwd=ROOT, check=True, capture_output=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(files)).extractall(folder)
        yield {"now": ROOT, "release": Path(folder)}


@contextmanager
def python_in(checkout: Path, *arguments: str, **variables: str) -> Iterator[subprocess.Popen[str]]:
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, *arguments],
            env=os.environ
            | variables
            | {"ROGUELIKE_HOME": home, "PYTHONPATH": str(checkout / "src")},
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        yield process
