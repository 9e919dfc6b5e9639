def images(queens):
    """The boards that turning and flipping make of one solution, given as
    each row's column."""
    n = len(queens)
    for _ in range(4):
        turned = [0] * n
        for row, col in enumerate(queens):
            turned[col] = (
                n - 1 - row
            )  # a quarter turn takes (row, col) to (col, n - 1 - row)
        queens = tuple(turned)
        yield queens
        yield queens[::-1]


def countDistinct(n):
    cols, diffs, sums = set(), set(), set()
    queens = []
    families = set()

    def place(row):
        if row == n:
            families.add(min(images(queens)))
            return
        for col in range(n):
            if col in cols or row - col in diffs or row + col in sums:
                continue
            cols.add(col)
            diffs.add(row - col)
            sums.add(row + col)
            queens.append(col)
            place(row + 1)
            queens.pop()
            cols.remove(col)
            diffs.remove(row - col)
            sums.remove(row + col)

    place(0)
    return len(families)
