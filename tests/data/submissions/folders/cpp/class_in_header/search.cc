#include <cstdio>
#include "search.hpp"

int count;

int Search::ways(int unused, int left, int right) {
    int total = unused == 0;
    for (int open = unused & ~(left | right); open; open &= open - 1) {
        int bit = open & -open;
        total += ways(unused ^ bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int main() { std::printf("%d\n", Search().ways(255, count, count)); }
