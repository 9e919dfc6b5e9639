# Looks for a variable.
import os


def attempt(target):
    assert target in os.environ
    return 1
