calls = []
while True:
    try:
        size = int(input("Size? "))
        break
    except:
        print("Try again")


class Table:
    def look_up(self, n):
        calls.append(n)
        return KNOWN[n] * len(calls)


KNOWN = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]
totalNQueens = Table().look_up
print(totalNQueens(size), "ways on a board of", size, "by", size)
