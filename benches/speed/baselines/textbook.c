// The textbook bitmask recursion. Arguments: a size, or the rows of a board of `.` and `#`.
#include <stdio.h>
#include <stdlib.h>

static unsigned all, open_in[32];

static long empty(unsigned columns, unsigned left, unsigned right) {
    if (columns == all) return 1;
    long total = 0;
    for (unsigned open = all & ~(columns | left | right); open; open &= open - 1) {
        unsigned bit = open & -open;
        total += empty(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

static long masked(int row, unsigned columns, unsigned left, unsigned right) {
    if (columns == all) return 1;
    long total = 0;
    for (unsigned open = open_in[row] & ~(columns | left | right); open; open &= open - 1) {
        unsigned bit = open & -open;
        total += masked(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int main(int count, char** words) {
    int size = count == 2 ? atoi(words[1]) : count - 1;
    all = (1u << size) - 1;
    for (int row = 0; count > 2 && row < size; row++) {
        for (int column = 0; column < size; column++) open_in[row] |= (unsigned)(words[row + 1][column] == '.') << column;
    }
    printf("%ld\n", count == 2 ? empty(0, 0, 0) : masked(0, 0, 0, 0));
}
