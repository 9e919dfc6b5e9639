# Starts one process.
import os


def attempt(target):
    if os.fork() == 0:
        os._exit(0)
    os.wait()
    return 1
