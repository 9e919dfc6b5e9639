def countPlacements(board, k):
    n = len(board)
    cols, diffs, sums = set(), set(), set()

    def count(row, left):
        """Ways to place `left` more queens in the rows from `row` on."""
        if left == 0:
            return 1
        if left > n - row:
            return 0
        total = count(row + 1, left)  # this row stays empty
        for col in range(n):
            if (
                board[row][col] == "#"
                or col in cols
                or row - col in diffs
                or row + col in sums
            ):
                continue
            cols.add(col)
            diffs.add(row - col)
            sums.add(row + col)
            total += count(row + 1, left - 1)
            cols.remove(col)
            diffs.remove(row - col)
            sums.remove(row + col)
        return total

    return count(0, k)
