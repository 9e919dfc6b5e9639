def isValidBoard(board):
    n = len(board)
    queens = [
        (row, col)
        for row in range(n)
        for col in range(n)
        if board[row][col] == "Q"
    ]
    if len(queens) != n:
        return False

    # Two queens on one line give the same number, which leaves that set with
    # fewer than n members.
    rows = {row for row, col in queens}
    columns = {col for row, col in queens}
    diagonals = {row - col for row, col in queens}
    anti_diagonals = {row + col for row, col in queens}
    return all(
        len(lines) == n
        for lines in (rows, columns, diagonals, anti_diagonals)
    )
