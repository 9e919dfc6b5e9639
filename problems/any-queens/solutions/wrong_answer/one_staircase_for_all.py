# Uses the odd columns and then the even ones for every n, which fails when n % 6 is 2 or 3.
def placeQueens(n):
    if n in (2, 3):
        return []
    return list(range(1, n, 2)) + list(range(0, n, 2))
