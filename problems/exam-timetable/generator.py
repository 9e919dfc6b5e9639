"""Prints an exam week that keeps the statement's promise of at most 100,000 timetables."""

import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
count = random.randint(1 + 4 * size // 100, 1 + 7 * size // 100)
days = max(day for day in range(1, 2 + 6 * size // 100) if day**count <= 100_000)
print("exams =", ["".join(random.choices("ABCDEFGH", k=random.randint(1, 2))) for _ in range(count)])
print("rooms =", random.choices([0, 1, 2, 2, 3, 3], k=days))
