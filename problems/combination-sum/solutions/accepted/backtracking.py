def combinationSum(candidates, target):
    numbers = sorted(candidates)
    found = []
    chosen = []

    def extend(start, missing):
        """Finds every way to add `missing` more, using the numbers from
        position `start` on."""
        if missing == 0:
            found.append(chosen[:])
            return
        for i in range(start, len(numbers)):
            if numbers[i] > missing:
                break  # the later numbers are larger still
            chosen.append(numbers[i])
            extend(i, missing - numbers[i])
            chosen.pop()

    extend(0, target)
    return found
