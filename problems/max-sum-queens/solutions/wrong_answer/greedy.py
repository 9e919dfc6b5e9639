# Tries the most valuable squares first and keeps the first placement that it completes.
def maxQueenSum(values):
    n = len(values)
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def search(row, total):
        if row == n:
            return total
        for col in sorted(range(n), key=lambda col: -values[row][col]):
            if col in columns or row - col in diagonals or row + col in anti_diagonals:
                continue
            columns.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            found = search(row + 1, total + values[row][col])
            if found >= 0:
                return found
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)
        return -1

    return search(0, 0)
