# Builds every permutation before testing it, so an early clash saves no work.
from itertools import permutations


def completeQueens(board):
    n = len(board)
    given = [(row, col) for row in range(n) for col in range(n) if board[row][col] == "Q"]

    def is_solution(queens):
        for row, col in given:
            if queens[row] != col:
                return False
        return len({r - c for r, c in enumerate(queens)}) == len({r + c for r, c in enumerate(queens)}) == n

    solutions = filter(is_solution, permutations(range(n)))
    return [["." * col + "Q" + "." * (n - col - 1) for col in queens] for queens in solutions]
