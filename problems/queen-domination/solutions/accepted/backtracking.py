def fewestQueens(n):
    squares = [(row, col) for row in range(n) for col in range(n)]
    # What a queen covers from a square. These are also the squares from which
    # a queen covers that square.
    reach = {
        (row, col): {
            (r, c)
            for r, c in squares
            if r == row or c == col or abs(r - row) == abs(c - col)
        }
        for row, col in squares
    }

    def can_cover(uncovered, left):
        """Whether `left` more queens are enough for the squares that are
        still uncovered."""
        if not uncovered:
            return True
        if left == 0:
            return False
        choices = reach[min(uncovered)]  # some queen has to cover this square
        if left == 1:
            return any(uncovered <= reach[queen] for queen in choices)
        return any(
            can_cover(uncovered - reach[queen], left - 1) for queen in choices
        )

    queens = 1
    while not can_cover(set(squares), queens):
        queens += 1
    return queens
