# Takes a best sum of 0 to mean that there is no placement.
def maxQueenSum(values):
    n = len(values)
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def search(row, total):
        if row == n:
            return total
        best = 0
        for col in range(n):
            if col in columns or row - col in diagonals or row + col in anti_diagonals:
                continue
            columns.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            best = max(best, search(row + 1, total + values[row][col]))
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)
        return best

    return search(0, 0) or -1
