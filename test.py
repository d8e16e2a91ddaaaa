"""Runs the tests from a bare clone. Any arguments go to pytest."""

import os
import sys

from tools.environment import TOP, run_in

if __name__ == "__main__":
    os.chdir(TOP)
    sys.exit(run_in("test", ".[test]", ["-m", "pytest", "-n", "auto", *sys.argv[1:]]))
