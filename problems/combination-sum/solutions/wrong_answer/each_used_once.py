# Moves past a candidate after taking it, so none is used twice.
def combinationSum(candidates, target):
    numbers = sorted(candidates)
    found = []
    chosen = []

    def extend(start, missing):
        if missing == 0:
            found.append(chosen[:])
            return
        for i in range(start, len(numbers)):
            if numbers[i] > missing:
                break
            chosen.append(numbers[i])
            extend(i + 1, missing - numbers[i])
            chosen.pop()

    extend(0, target)
    return found
