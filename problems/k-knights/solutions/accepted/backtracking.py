# Squares are filled in reading order, so only the jumps that go down the
# board matter.
JUMPS = [(1, -2), (1, 2), (2, -1), (2, 1)]


def countPlacements(board, k):
    n = len(board)
    free = [
        (row, col)
        for row in range(n)
        for col in range(n)
        if board[row][col] == "."
    ]
    index = {square: i for i, square in enumerate(free)}
    targets = [
        [
            index[row + dr, col + dc]
            for dr, dc in JUMPS
            if (row + dr, col + dc) in index
        ]
        for row, col in free
    ]
    attackers = [0] * len(free)

    def count(start, left):
        """Ways to place `left` more knights on the free squares from number
        `start` on."""
        if left == 0:
            return 1
        if left == 1:
            return attackers[start:].count(0)
        total = 0
        for i in range(start, len(free) - left + 1):
            if attackers[i] > 0:
                continue
            for target in targets[i]:
                attackers[target] += 1
            total += count(i + 1, left - 1)
            for target in targets[i]:
                attackers[target] -= 1
        return total

    return count(0, k)
