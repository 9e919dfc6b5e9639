def solveNQueens(n):
    boards = []
    queens = []  # queens[row] is the column of that row's queen
    columns = set()
    # row - col is the same all along a diagonal that runs down to the right
    diagonals = set()
    anti_diagonals = (
        set()
    )  # row + col is the same all along one that runs down to the left

    def place(row):
        if row == n:
            boards.append(
                ["." * col + "Q" + "." * (n - col - 1) for col in queens]
            )
            return
        for col in range(n):
            if (
                col in columns
                or row - col in diagonals
                or row + col in anti_diagonals
            ):
                continue
            queens.append(col)
            columns.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            place(row + 1)
            queens.pop()
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)

    place(0)
    return boards
