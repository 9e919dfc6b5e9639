# Numbers the columns from 1.
def firstQueens(n):
    queens = []
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def place(row):
        if row == n:
            return True
        for col in range(n):
            if col in columns or row - col in diagonals or row + col in anti_diagonals:
                continue
            queens.append(col + 1)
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
