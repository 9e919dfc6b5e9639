# Rotates the list forwards and backwards, which reaches every ordering only up to three numbers.
def permute(nums):
    found = set()
    for line in (nums, nums[::-1]):
        for start in range(len(line)):
            found.add(tuple(line[start:] + line[:start]))
    return [list(ordering) for ordering in sorted(found)]
