# Checks the diagonals in one direction only.
def solveNQueens(n):
    boards = []
    queens = []
    columns = set()
    diagonals = set()

    def place(row):
        if row == n:
            boards.append(["." * col + "Q" + "." * (n - col - 1) for col in queens])
            return
        for col in range(n):
            if col in columns or row - col in diagonals:
                continue
            queens.append(col)
            columns.add(col)
            diagonals.add(row - col)
            place(row + 1)
            queens.pop()
            columns.remove(col)
            diagonals.remove(row - col)

    place(0)
    return boards
