def countToroidal(board):
    n = len(board)
    free = [[col for col in range(n) if line[col] == "."] for line in board]
    columns = set()
    diagonals = set()
    anti_diagonals = set()

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in free[row]:
            # Adding n keeps the remainder positive in any language.
            diagonal = (row - col + n) % n
            anti_diagonal = (row + col) % n
            if (
                col in columns
                or diagonal in diagonals
                or anti_diagonal in anti_diagonals
            ):
                continue
            columns.add(col)
            diagonals.add(diagonal)
            anti_diagonals.add(anti_diagonal)
            total += count(row + 1)
            columns.remove(col)
            diagonals.remove(diagonal)
            anti_diagonals.remove(anti_diagonal)
        return total

    return count(0)
