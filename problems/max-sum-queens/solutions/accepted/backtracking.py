def maxQueenSum(values):
    n = len(values)
    columns = set()
    diagonals = set()  # row - col
    anti_diagonals = set()  # row + col

    def search(row, total):
        """The best final sum when the queens above this row stand on total,
        or -1 if there is no way on."""
        if row == n:
            return total
        best = -1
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
            best = max(best, search(row + 1, total + values[row][col]))
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)
        return best

    return search(0, 0)
