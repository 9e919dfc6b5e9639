def countRooks(board):
    n = len(board)
    free = [[col for col in range(n) if line[col] == "."] for line in board]
    columns = set()

    def count(row):
        if row == n:
            return 1
        total = 0
        for col in free[row]:
            if col in columns:
                continue
            columns.add(col)
            total += count(row + 1)
            columns.remove(col)
        return total

    return count(0)
