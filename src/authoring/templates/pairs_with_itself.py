# A likely mistake. `judge verify` checks that some case catches it.
def FUNCTION(nums, target):
    return sum(a + b == target for i, a in enumerate(nums) for b in nums[i:])
