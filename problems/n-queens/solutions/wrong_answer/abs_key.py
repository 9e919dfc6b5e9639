# Names a diagonal by abs(row - col), which two different diagonals share.
def solveNQueens(n):
    boards = []
    queens = []
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def place(row):
        if row == n:
            boards.append(["." * col + "Q" + "." * (n - col - 1) for col in queens])
            return
        for col in range(n):
            if col in columns or abs(row - col) in diagonals or row + col in anti_diagonals:
                continue
            queens.append(col)
            columns.add(col)
            diagonals.add(abs(row - col))
            anti_diagonals.add(row + col)
            place(row + 1)
            queens.pop()
            columns.remove(col)
            diagonals.remove(abs(row - col))
            anti_diagonals.remove(row + col)

    place(0)
    return boards
