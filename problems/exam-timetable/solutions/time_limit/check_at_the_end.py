# Writes out every way to give each exam a day, and only then checks the rules.
from itertools import combinations, product


def countTimetables(exams, rooms):
    clashes = [(i, j) for i, j in combinations(range(len(exams)), 2) if set(exams[i]) & set(exams[j])]
    return sum(
        all(days[i] != days[j] for i, j in clashes) and all(days.count(day) <= most for day, most in enumerate(rooms))
        for days in product(range(len(rooms)), repeat=len(exams))
    )
