# Touches a number of MiB.
import time


def attempt(target):
    held = b"x" * (int(target) << 20)
    time.sleep(0.05)
    return 1
