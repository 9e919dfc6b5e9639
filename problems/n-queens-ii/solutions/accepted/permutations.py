from itertools import combinations, permutations


def totalNQueens(n):
    pairs = [
        (upper, lower, lower - upper)
        for upper, lower in combinations(range(n), 2)
    ]

    def is_solution(queens):
        for upper, lower, distance in pairs:
            if abs(queens[upper] - queens[lower]) == distance:
                return False
        return True

    return sum(1 for queens in permutations(range(n)) if is_solution(queens))
