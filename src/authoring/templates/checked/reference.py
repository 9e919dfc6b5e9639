from itertools import combinations


def FUNCTION(nums, target):
    for first, second in combinations(range(len(nums)), 2):
        if nums[first] + nums[second] == target:
            return [first, second]
    return []
