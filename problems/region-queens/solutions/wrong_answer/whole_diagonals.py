# Forbids whole diagonals, as in N-Queens, where only touching is forbidden.
def countRegionQueens(regions):
    n = len(regions)
    if len(set("".join(regions))) != n:
        return 0

    def count(queens, taken):
        row = len(queens)
        if row == n:
            return 1
        total = 0
        for col, region in enumerate(regions[row]):
            if region not in taken and all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
                total += count(queens + [col], taken | {region})
        return total

    return count([], set())
