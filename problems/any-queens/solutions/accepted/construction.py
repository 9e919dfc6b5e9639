def placeQueens(n):
    if n in (2, 3):
        return []
    if n % 2 == 1:
        # The even boards below leave the main diagonal empty, so one more
        # queen fits in the new corner.
        return placeQueens(n - 1) + [n - 1]
    if n % 6 != 2:
        return list(range(1, n, 2)) + list(range(0, n, 2))
    # Start the staircase near the middle and wrap it around. The lower half
    # is the upper half after a half turn.
    half = n // 2
    upper = [(half - 1 + 2 * row) % n for row in range(half)]
    return upper + [n - 1 - col for col in reversed(upper)]
