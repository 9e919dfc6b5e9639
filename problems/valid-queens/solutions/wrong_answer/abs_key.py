# Names a diagonal by abs(row - col), which two different diagonals share.
def isValidBoard(board):
    n = len(board)
    queens = [(row, col) for row in range(n) for col in range(n) if board[row][col] == "Q"]
    if len(queens) != n:
        return False

    rows = {row for row, col in queens}
    columns = {col for row, col in queens}
    diagonals = {abs(row - col) for row, col in queens}
    anti_diagonals = {row + col for row, col in queens}
    return all(len(lines) == n for lines in (rows, columns, diagonals, anti_diagonals))
