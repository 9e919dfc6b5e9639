def count(free, left, right):
    if not free:
        return 1
    bits = (1 << c for c in range(n))
    return sum(count(free ^ b, (left | b) << 1, (right | b) >> 1) for b in bits if b & free & ~(left | right))


if __name__ == "__main__":
    n = int(input())
    print(count((1 << n) - 1, 0, 0))
    exit()
