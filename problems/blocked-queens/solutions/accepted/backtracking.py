def countBlockedQueens(board):
    n = len(board)
    free = [[col for col in range(n) if line[col] == "."] for line in board]
    columns = set()
    diagonals = set()  # row - col
    anti_diagonals = set()  # row + col

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in free[row]:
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
