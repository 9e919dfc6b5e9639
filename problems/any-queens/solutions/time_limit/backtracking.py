# Searches from left to right, which is hopeless on a large board.
def placeQueens(n):
    queens = []
    cols, diffs, sums = set(), set(), set()

    def place(row):
        if row == n:
            return True
        for col in range(n):
            if col in cols or row - col in diffs or row + col in sums:
                continue
            queens.append(col)
            cols.add(col)
            diffs.add(row - col)
            sums.add(row + col)
            if place(row + 1):
                return True
            queens.pop()
            cols.remove(col)
            diffs.remove(row - col)
            sums.remove(row + col)
        return False

    place(0)
    return queens
