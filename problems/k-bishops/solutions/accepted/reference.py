from collections import Counter


def countPlacements(board, k):
    """Sweeps the diagonals from shortest to longest, counting the ways to
    reach each set of crossing diagonals."""
    n = len(board)
    by_size = []
    for parity in (0, 1):
        ways = Counter({0: 1})
        for offset in sorted(range(1 - n, n), key=abs):
            if offset % 2 != parity:
                continue
            rows = [
                row
                for row in range(n)
                if 0 <= row + offset < n and board[row][row + offset] == "."
            ]
            for used, count in list(ways.items()):
                for row in rows:
                    crossing = 1 << (2 * row + offset)
                    if not used & crossing:
                        ways[used | crossing] += count
        sizes = Counter()
        for used, count in ways.items():
            sizes[bin(used).count("1")] += count
        by_size.append(sizes)
    return sum(
        count * by_size[1][k - size] for size, count in by_size[0].items()
    )
