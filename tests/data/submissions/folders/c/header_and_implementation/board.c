#include <assert.h>
#include "board.h"

extern int write;

int ways(int unused, int left, int right) {
    int total = unused == 0;
    for (int open = unused & ~(left | right); open; open &= open - 1) {
        int bit = open & -open;
        total += ways(unused ^ bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int main(void) { assert(ways(1, 0, 0) == write); }
