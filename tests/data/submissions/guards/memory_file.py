# Makes a file in memory, which would not count as resident.
import os


def attempt(target):
    os.memfd_create(target)
    return 1
