# Builds each combination in every order, and drops the repeats afterwards.
def combinationSum(candidates, target):
    found = set()
    chosen = []

    def extend(missing):
        if missing == 0:
            found.add(tuple(sorted(chosen)))
            return
        for candidate in candidates:
            if candidate <= missing:
                chosen.append(candidate)
                extend(missing - candidate)
                chosen.pop()

    extend(target)
    return [list(combination) for combination in sorted(found)]
