# Counts a solution one row early, before the last queen is placed.
def totalNQueens(n):
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def count(row):
        if row == n - 1:
            return 1
        total = 0
        for col in range(n):
            if col in columns or row - col in diagonals or row + col in anti_diagonals:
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
