# Sends another process a signal that does nothing by default.
import os
import signal


def attempt(target):
    os.kill(int(target), signal.SIGWINCH)
    return 1
