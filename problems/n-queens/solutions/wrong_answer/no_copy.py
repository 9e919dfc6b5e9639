# Saves the board that the search is still changing, not a copy of it.
def solveNQueens(n):
    boards = []
    board = ["." * n] * n

    def place(row, queens):
        if row == n:
            boards.append(board)
            return
        for col in range(n):
            if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
                board[row] = "." * col + "Q" + "." * (n - col - 1)
                place(row + 1, queens + [col])
                board[row] = "." * n

    place(0, [])
    return boards
