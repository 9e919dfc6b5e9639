def subsets(nums):
    found = []
    chosen = []

    def decide(i):
        """Finds every way to take or leave the numbers from position `i`
        on."""
        if i == len(nums):
            found.append(chosen[:])
            return
        decide(i + 1)  # leave nums[i]
        chosen.append(nums[i])  # take it
        decide(i + 1)
        chosen.pop()

    decide(0)
    return found
