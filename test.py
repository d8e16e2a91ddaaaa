"""Runs the tests from a bare clone. Any arguments go to pytest."""

import os
import sys

if __name__ == "__main__":
    # Python searches this script's folder first, where a stray file could hide any module.
    sys.path[0] = os.path.join(os.path.dirname(os.path.realpath(__file__)), "tools")
    from environment import TOP, run_in

    os.chdir(TOP)
    # pytest's workers, and the programs that tests start, must not search that folder either.
    os.environ["PYTHONSAFEPATH"] = "1"
    sys.exit(run_in("test", ["-m", "pytest", "-n", "auto", *sys.argv[1:]]))
