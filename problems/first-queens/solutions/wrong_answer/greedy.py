# Takes the leftmost safe column of each row and never goes back on a choice.
def firstQueens(n):
    queens = []
    for row in range(n):
        safe = [col for col in range(n) if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens))]
        if not safe:
            return []
        queens.append(safe[0])
    return queens
