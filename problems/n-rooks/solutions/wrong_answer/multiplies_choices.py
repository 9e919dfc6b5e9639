# Assumes that each rook above uses up one of this row's free squares, though its column may be blocked here.
def countRooks(board):
    total = 1
    for placed, free in enumerate(sorted(line.count(".") for line in board)):
        total *= max(free - placed, 0)
    return total
