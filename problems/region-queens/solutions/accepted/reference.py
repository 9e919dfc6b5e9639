from collections import Counter


def countRegionQueens(regions):
    """Goes row by row, counting the ways to reach each (used columns, used
    letters, last column)."""
    if len(set().union(*regions)) != len(regions):
        return 0
    ways = Counter({(frozenset(), frozenset(), None): 1})
    for line in regions:
        after = Counter()
        for (cols, letters, last), count in ways.items():
            for col, letter in enumerate(line):
                if (
                    col not in cols
                    and letter not in letters
                    and last not in (col - 1, col + 1)
                ):
                    after[cols | {col}, letters | {letter}, col] += count
        ways = after
    return sum(ways.values())
