def combinationSum(candidates, target):
    """Builds the combinations for every total up to the target, letting in
    one candidate at a time."""
    ways = [[[]]] + [[] for _ in range(target)]
    for candidate in sorted(candidates):
        for total in range(candidate, target + 1):
            ways[total] += [
                way + [candidate] for way in ways[total - candidate]
            ]
    return sorted(ways[target])
