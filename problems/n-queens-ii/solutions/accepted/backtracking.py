def totalNQueens(n):
    columns = set()
    # row - col is the same all along a diagonal that runs down to the right
    diagonals = set()
    anti_diagonals = (
        set()
    )  # row + col is the same all along one that runs down to the left

    def count(row):
        """The number of ways to fill this row and all the rows below it."""
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if (
                col in columns
                or row - col in diagonals
                or row + col in anti_diagonals
            ):
                continue
            columns.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            total += count(row + 1)
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)
        return total

    return count(0)
