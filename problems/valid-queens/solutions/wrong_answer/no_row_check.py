# Assumes that n queens must be in n different rows.
def isValidBoard(board):
    n = len(board)
    queens = [(row, col) for row in range(n) for col in range(n) if board[row][col] == "Q"]
    if len(queens) != n:
        return False

    columns = {col for row, col in queens}
    diagonals = {row - col for row, col in queens}
    anti_diagonals = {row + col for row, col in queens}
    return all(len(lines) == n for lines in (columns, diagonals, anti_diagonals))
