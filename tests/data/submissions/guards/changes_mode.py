# Changes the permissions of a file.
import os


def attempt(target):
    os.chmod(target, 0o600)
    return 1
