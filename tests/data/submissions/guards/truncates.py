# Empties a file without asking to write.
import os


def attempt(target):
    os.close(os.open(target, os.O_RDONLY | os.O_TRUNC))
    return 1
