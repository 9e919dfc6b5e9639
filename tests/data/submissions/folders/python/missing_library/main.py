import numpy as np


def totalNQueens(n):
    return np.zeros(n).size
