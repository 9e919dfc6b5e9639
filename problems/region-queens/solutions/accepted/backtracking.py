def countRegionQueens(regions):
    n = len(regions)
    if len(set("".join(regions))) != n:
        return 0
    cols, taken = set(), set()

    def count(row, above):
        """Ways to fill the rows from `row` on, when the queen one row up is
        in column `above`."""
        if row == n:
            return 1
        total = 0
        for col, region in enumerate(regions[row]):
            if col in cols or region in taken:
                continue
            if row > 0 and abs(col - above) == 1:
                continue
            cols.add(col)
            taken.add(region)
            total += count(row + 1, col)
            cols.remove(col)
            taken.remove(region)
        return total

    return count(0, None)
