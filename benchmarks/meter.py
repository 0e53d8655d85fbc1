"""Runs a command, and prints its seconds, CPU seconds and peak megabytes.

A child's peak starts at its parent's size, so the parent has to be a process as small as this one.
"""

import resource
import subprocess
import sys
from time import perf_counter

PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


def main() -> None:
    started = perf_counter()
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / PER_MEGABYTE)


if __name__ == "__main__":
    main()
