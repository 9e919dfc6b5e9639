"""Prints a board with as many regions as rows. Letters drawn at random would nearly always give 0."""

import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
n = max(1, 1 + 8 * size // 100 - random.randrange(2))
columns = random.sample(range(n), n)
owner = {(row, columns[row]): "ABCDEFGHI"[row] for row in range(n)}
while len(owner) < n * n:
    row, column = random.choice(list(owner))
    down, right = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
    if 0 <= row + down < n and 0 <= column + right < n:
        owner.setdefault((row + down, column + right), owner[row, column])
print("regions =", ["".join(owner[row, column] for column in range(n)) for row in range(n)])
