class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        used = defaultdict(bool)

        def place(columns):
            row = len(columns)
            if row == n:
                yield tuple("." * c + "Q" + "." * (n - c - 1) for c in columns)
            for c in range(n):
                lines = [("column", c), ("down", row - c), ("up", row + c)]
                if not any(used[line] for line in lines):
                    used.update(dict.fromkeys(lines, True))
                    yield from place(columns + [c])
                    used.update(dict.fromkeys(lines, False))

        return list(place([]))


if __name__ == "__main__":
    raise SystemExit("the judge must not run this block")
