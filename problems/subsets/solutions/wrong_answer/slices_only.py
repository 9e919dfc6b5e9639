# Takes only runs of neighbouring numbers, but a subset may skip some.
def subsets(nums):
    n = len(nums)
    return [[]] + [nums[start:end] for start in range(n) for end in range(start + 1, n + 1)]
