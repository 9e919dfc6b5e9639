# The search.
def count(n)
    return n
