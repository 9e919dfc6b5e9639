# Reads a file.
import os


def attempt(target):
    assert os.read(os.open(target, os.O_RDONLY), 1)
    return 1
