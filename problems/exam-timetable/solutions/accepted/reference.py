from collections import Counter
from itertools import combinations


def countTimetables(exams, rooms):
    """Goes day by day, counting the ways to have held each set of exams so
    far."""
    classes = [set(exam) for exam in exams]
    ways = Counter({0: 1})
    for capacity in rooms:
        programmes = [
            sum(1 << i for i in together)
            for size in range(capacity + 1)
            for together in combinations(range(len(exams)), size)
            if all(
                classes[i].isdisjoint(classes[j])
                for i, j in combinations(together, 2)
            )
        ]
        after = Counter()
        for held, count in ways.items():
            for programme in programmes:
                if not held & programme:
                    after[held | programme] += count
        ways = after
    return ways[(1 << len(exams)) - 1]
