# Visits every placement, and a large board has billions.
def countPlacements(board, k):
    n = len(board)
    taken = set()

    def count(diagonal, left):
        if left == 0:
            return 1
        if left > 2 * n - 1 - diagonal:
            return 0
        total = count(diagonal + 1, left)
        for row in range(n):
            col = diagonal - row
            if 0 <= col < n and board[row][col] == "." and row - col not in taken:
                taken.add(row - col)
                total += count(diagonal + 1, left - 1)
                taken.remove(row - col)
        return total

    return count(0, k)
