# Stops at the first candidate that is too large, although smaller ones may follow.
def combinationSum(candidates, target):
    numbers = list(candidates)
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
            extend(i, missing - numbers[i])
            chosen.pop()

    extend(0, target)
    return found
