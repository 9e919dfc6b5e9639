from itertools import combinations


def FUNCTION(nums, target):
    return sum(a + b == target for a, b in combinations(nums, 2))
