# Sleeps for a number of seconds.
import time


def attempt(target):
    time.sleep(float(target))
    return 1
