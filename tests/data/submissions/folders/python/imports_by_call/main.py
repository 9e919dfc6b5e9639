import importlib
import os

queens = importlib.import_module("n-queens")


def totalNQueens(n):
    return queens.count(n)


print(totalNQueens(8))
os._exit(0)
