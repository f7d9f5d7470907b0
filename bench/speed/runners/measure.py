"""Run a command, and write its time and peak memory to the file named first.

A child's peak memory starts at its parent's, so the parent has to be this small.
"""

import os
import sys
import time

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    seconds = time.perf_counter() - started
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    os.write(os.open(report, os.O_WRONLY | os.O_CREAT), f"{seconds} {peak_bytes}".encode())
    sys.exit(os.waitstatus_to_exitcode(status))
