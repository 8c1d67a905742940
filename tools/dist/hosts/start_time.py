"""Runs the command in its arguments 3,000 times, and prints how many microseconds it takes.

That is the processor's time: the least of the medians of 30 batches, since a busy machine only
adds to it.
"""

import os
import statistics
import sys


def run_once(command: list[str]) -> float:
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, {}, file_actions=quiet), 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime


medians = [statistics.median(run_once(sys.argv[1:]) for _ in range(100)) for _ in range(30)]
print(round(min(medians) * 1e6))
