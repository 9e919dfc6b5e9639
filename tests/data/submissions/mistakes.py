# N-Queens with one mistake, chosen by a line that the test puts above this one.
def clashes(r, c, pr, pc):
    if MISTAKE == "no column check":
        return r - pr == abs(c - pc)
    if MISTAKE == "no diagonal check":
        return c == pc
    if MISTAKE == "one direction":
        return c == pc or r - c == pr - pc
    if MISTAKE == "previous row only":
        return c == pc or r - pr == abs(c - pc) == 1
    if MISTAKE == "scan stops before row 0":
        return c == pc or (pr > 0 and r - pr == abs(c - pc))
    if MISTAKE == "scan stops before column 0":
        return c == pc or (pc > 0 and r - pr == abs(c - pc))
    if MISTAKE == "abs as the key":
        return c == pc or r + c == pr + pc or abs(r - c) == abs(pr - pc)
    if MISTAKE == "one set":
        return c == pc or bool({r - c, r + c} & {pr - pc, pr + pc})
    if MISTAKE == "sign flipped":
        return c == pc or r + c == pr + pc or c - r == pr - pc
    return c == pc or r - pr == abs(c - pc)


def solveNQueens(n):
    board = [["."] * n] * n if MISTAKE == "rows are one object" else [["."] * n for _ in range(n)]
    columns, placed, found = [0] * n, [], []
    draw = lambda rows: ["".join(row) for row in rows]

    def place(r):
        if r == (n - 1 if MISTAKE == "base case early" else n):
            return found.append(draw(board))
        for c in range(n):
            if not any(clashes(r, c, *queen) for queen in placed):
                board[r][c], columns[r] = "Q", c
                placed.append((r, c))
                place(r + 1)
                if not MISTAKE == "sets not undone":
                    placed.pop()
                if not MISTAKE == "square not cleared":
                    board[r][c] = "."

    place(0)
    half = [rows for rows in found if "Q" in rows[0][: (n + 1) // 2]]
    if MISTAKE == "live board":
        return [draw(board) for _ in found]
    if MISTAKE == "live columns":
        return [["." * c + "Q" + "." * (n - c - 1) for c in columns] for _ in found]
    if MISTAKE == "first only":
        return found[:1]
    if MISTAKE == "mirror half forgotten":
        return half
    if MISTAKE == "middle doubled":
        return half + [[row[::-1] for row in rows] for rows in half]
    if MISTAKE == "a count":
        return len(found)
    return found
