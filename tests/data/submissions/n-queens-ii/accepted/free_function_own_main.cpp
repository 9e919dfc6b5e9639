#include <iostream>

// This name would be ambiguous if the judge added `using namespace std`.
int size;

static int count(int unused, int left, int right) {
    int total = unused == 0 ? 1 : 0;
    for (int open = unused & ~(left | right); open != 0; open &= open - 1) {
        int bit = open & -open;
        total += count(unused ^ bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}

int totalNQueens(int n) {
    size = n;
    return count((1 << size) - 1, 0, 0);
}

int main() { std::cout << totalNQueens(8) << std::endl; }
