from itertools import permutations


def permute(nums):
    return [list(ordering) for ordering in permutations(nums)]
