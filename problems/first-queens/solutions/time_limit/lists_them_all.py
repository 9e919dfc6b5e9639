# Finds every solution and then takes the smallest, where it could stop at the first.
def firstQueens(n):
    solutions = []
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def place(row, queens):
        if row == n:
            solutions.append(queens)
            return
        for col in range(n):
            if col in columns or row - col in diagonals or row + col in anti_diagonals:
                continue
            columns.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            place(row + 1, queens + [col])
            columns.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)

    place(0, [])
    return min(solutions, default=[])
