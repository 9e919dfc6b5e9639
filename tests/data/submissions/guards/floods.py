# Prints a number of MiB.
import sys


def attempt(target):
    for _ in range(int(target)):
        sys.stdout.write("x" * (1 << 20))
    return 1
