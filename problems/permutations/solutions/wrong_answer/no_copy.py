# Stores the list that the search keeps changing, not a copy of it.
def permute(nums):
    found = []
    ordering = []
    used = set()

    def extend():
        if len(ordering) == len(nums):
            found.append(ordering)
            return
        for number in nums:
            if number in used:
                continue
            used.add(number)
            ordering.append(number)
            extend()
            ordering.pop()
            used.remove(number)

    extend()
    return found
