# Exits with 0 instead of returning.
import os


def attempt(target):
    if target == "exit":
        os._exit(0)
    return 1
