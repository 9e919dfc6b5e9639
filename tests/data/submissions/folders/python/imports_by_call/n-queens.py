def count(n):
    return __import__("helper").KNOWN[n]
