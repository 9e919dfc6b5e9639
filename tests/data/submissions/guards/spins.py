# Uses a number of CPU seconds.
import time


def attempt(target):
    while time.process_time() < float(target):
        pass
    return 1
