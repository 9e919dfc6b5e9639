class Line:
    ONE = 1
