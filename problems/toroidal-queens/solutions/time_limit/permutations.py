# Builds every permutation before testing it, so an early clash saves no work.
from itertools import permutations


def countToroidal(board):
    n = len(board)

    def is_solution(queens):
        for row, col in enumerate(queens):
            if board[row][col] == "#":
                return False
        diagonals = {(row - col) % n for row, col in enumerate(queens)}
        anti_diagonals = {(row + col) % n for row, col in enumerate(queens)}
        return len(diagonals) == len(anti_diagonals) == n

    return sum(map(is_solution, permutations(range(n))))
