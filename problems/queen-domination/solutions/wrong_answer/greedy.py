# Always adds the queen that covers the most new squares, and never takes one back.
def fewestQueens(n):
    squares = [(row, col) for row in range(n) for col in range(n)]
    reaches = [
        {(r, c) for r, c in squares if r == row or c == col or abs(r - row) == abs(c - col)} for row, col in squares
    ]
    uncovered = set(squares)
    queens = 0
    while uncovered:
        uncovered -= max(reaches, key=lambda reach: len(reach & uncovered))
        queens += 1
    return queens
