# Looks for attacks but never checks that there are n queens.
def isValidBoard(board):
    n = len(board)
    queens = [(row, col) for row in range(n) for col in range(n) if board[row][col] == "Q"]

    rows = {row for row, col in queens}
    columns = {col for row, col in queens}
    diagonals = {row - col for row, col in queens}
    anti_diagonals = {row + col for row, col in queens}
    return all(len(lines) == len(queens) for lines in (rows, columns, diagonals, anti_diagonals))
