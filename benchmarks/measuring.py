"""The time and peak memory of a Python process. Linux and macOS only."""

import subprocess
import sys
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.{0 if self.seconds > 20 else 2}f} s, {self.gigabytes:.2f} GB"


# A child inherits its parent's peak memory, so a small process starts the one that is measured.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(*arguments: object) -> Cost:
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    *output, seconds, peak = subprocess.check_output(command, text=True).rsplit(maxsplit=2)
    return Cost(float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e9, "".join(output))
