def countSuperQueens(board):
    n = len(board)
    free = [[col for col in range(n) if line[col] == "."] for line in board]
    queens = [0] * n  # queens[row] is the column of that row's piece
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
            if row >= 1 and abs(col - queens[row - 1]) == 2:
                continue
            if row >= 2 and abs(col - queens[row - 2]) == 1:
                continue
            queens[row] = col
            columns.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            total += count(row + 1)
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)
        return total

    return count(0)
