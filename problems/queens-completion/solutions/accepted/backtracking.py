def completeQueens(board):
    n = len(board)
    queens = [None] * n  # queens[row] is the column of that row's queen
    columns = set()
    diagonals = set()  # row - col
    anti_diagonals = set()  # row + col

    def attacked(row, col):
        return (
            col in columns
            or row - col in diagonals
            or row + col in anti_diagonals
        )

    def put(row, col):
        queens[row] = col
        columns.add(col)
        diagonals.add(row - col)
        anti_diagonals.add(row + col)

    def take_back(row, col):
        queens[row] = None
        columns.remove(col)
        diagonals.remove(row - col)
        anti_diagonals.remove(row + col)

    for row in range(n):
        for col in range(n):
            if board[row][col] == "Q":
                if queens[row] is not None or attacked(row, col):
                    return []
                put(row, col)

    boards = []

    def fill(row):
        if row == n:
            boards.append(
                ["." * col + "Q" + "." * (n - col - 1) for col in queens]
            )
        elif queens[row] is not None:
            fill(row + 1)
        else:
            for col in range(n):
                if not attacked(row, col):
                    put(row, col)
                    fill(row + 1)
                    take_back(row, col)

    fill(0)
    return boards
