def firstQueens(n):
    queens = []  # queens[row] is the column of that row's queen
    columns = set()
    diagonals = set()  # row - col
    anti_diagonals = set()  # row + col

    def place(row):
        """Fills this row and those below it. If that cannot be done, changes
        nothing and returns False."""
        if row == n:
            return True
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
            if place(row + 1):
                return True
            queens.pop()
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)
        return False

    return queens if place(0) else []
