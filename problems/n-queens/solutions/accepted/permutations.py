from itertools import combinations, permutations


def solveNQueens(n):
    pairs = [
        (upper, lower, lower - upper)
        for upper, lower in combinations(range(n), 2)
    ]

    def is_solution(queens):
        for upper, lower, distance in pairs:
            if abs(queens[upper] - queens[lower]) == distance:
                return False
        return True

    solutions = filter(is_solution, permutations(range(n)))
    return [
        ["." * col + "Q" + "." * (n - col - 1) for col in queens]
        for queens in solutions
    ]
