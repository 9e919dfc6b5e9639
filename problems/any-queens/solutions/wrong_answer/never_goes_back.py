# Takes the first safe column in each row, and gives up at the first dead end.
def placeQueens(n):
    queens = []
    cols, diffs, sums = set(), set(), set()
    for row in range(n):
        safe = [col for col in range(n) if col not in cols and row - col not in diffs and row + col not in sums]
        if not safe:
            return []
        col = safe[0]
        queens.append(col)
        cols.add(col)
        diffs.add(row - col)
        sums.add(row + col)
    return queens
