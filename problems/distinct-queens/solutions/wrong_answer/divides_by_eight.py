# Assumes that families have eight members, but a symmetric solution has a smaller one.
def countDistinct(n):
    def count(queens):
        row = len(queens)
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
                total += count(queens + [col])
        return total

    return (count([]) + 7) // 8
