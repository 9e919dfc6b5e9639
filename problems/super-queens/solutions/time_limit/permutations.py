# Builds every permutation before testing it, so an early clash saves no work.
from itertools import permutations


def countSuperQueens(board):
    n = len(board)

    def is_solution(queens):
        for row, col in enumerate(queens):
            if board[row][col] == "#":
                return False
            for above in range(row):
                down, across = row - above, abs(col - queens[above])
                if down == across or down * across == 2:
                    return False
        return True

    return sum(map(is_solution, permutations(range(n))))
