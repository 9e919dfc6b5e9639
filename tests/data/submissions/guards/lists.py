# Lists a folder.
import os


def attempt(target):
    assert os.listdir(target)
    return 1
