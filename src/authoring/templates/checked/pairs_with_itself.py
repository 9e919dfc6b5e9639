# A likely mistake. `judge verify` checks that some case catches it.
def FUNCTION(nums, target):
    for position, number in enumerate(nums):
        if target - number in nums:
            return [position, nums.index(target - number)]
    return []
