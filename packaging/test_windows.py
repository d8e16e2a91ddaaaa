"""Runs the test suite with a Windows Python under Wine. Any arguments go to pytest."""

import subprocess
import sys

from release.installing import native_python
from release.steps import ROOT, conclude, expect, say
from release.wine import need_wine, windows_python, workshop


def run_suite() -> None:
    need_wine()
    python = windows_python(native_python())
    with workshop(python, ROOT / "src") as env:
        say("Running pytest under Wine")
        command = ["wine", str(python / "python.exe"), "-P", "-m", "pytest", *sys.argv[1:]]
        # Under Wine, Python fails to start if a standard stream is a file. Pipes always work.
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, env=env, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as pytest:
            assert pytest.stdin and pytest.stdout
            pytest.stdin.close()
            for line in pytest.stdout:
                print(line.decode("cp1252", errors="replace").rstrip(), flush=True)
    expect(pytest.returncode == 0, f"pytest ended with status {pytest.returncode}.")


if __name__ == "__main__":
    conclude(run_suite)
