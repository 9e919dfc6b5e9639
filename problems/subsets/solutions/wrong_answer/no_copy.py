# Stores the list that the search keeps changing, not a copy of it.
def subsets(nums):
    found = []
    chosen = []

    def decide(i):
        if i == len(nums):
            found.append(chosen)
            return
        decide(i + 1)
        chosen.append(nums[i])
        decide(i + 1)
        chosen.pop()

    decide(0)
    return found
