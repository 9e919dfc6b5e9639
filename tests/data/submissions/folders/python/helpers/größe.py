ONE = len(deque([0]))
