# Visits every placement, and a large board has far too many.
def countPlacements(board, k):
    n = len(board)
    free = [(row, col) for row in range(n) for col in range(n) if board[row][col] == "."]

    def count(squares, left):
        if left == 0:
            return 1
        total = 0
        for i, (row, col) in enumerate(squares):
            rest = [(r, c) for r, c in squares[i + 1 :] if abs(r - row) > 1 or abs(c - col) > 1]
            total += count(rest, left - 1)
        return total

    return count(free, k)
