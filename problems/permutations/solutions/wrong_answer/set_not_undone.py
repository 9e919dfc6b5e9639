# Takes a number off the list but leaves it marked as used.
def permute(nums):
    found = []
    ordering = []
    used = set()

    def extend():
        if len(ordering) == len(nums):
            found.append(ordering[:])
            return
        for number in nums:
            if number in used:
                continue
            used.add(number)
            ordering.append(number)
            extend()
            ordering.pop()

    extend()
    return found
