# Creates a file.
import os


def attempt(target):
    os.close(os.open(target, os.O_WRONLY | os.O_CREAT))
    return 1
