"""The operating system's own count of a process's memory. Not for Windows."""

import resource
import sys
from pathlib import Path


def peak_mb() -> float:
    """The most memory that this process has held."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    # On Linux, `ru_maxrss` starts from the size of the parent, which here is the larger.
    status = Path("/proc/self/status").read_text("ascii", "replace")
    return int(status.partition("VmHWM:")[2].split()[0]) / 2**10
