#include <iostream>
using namespace std;

int count, read[32], write[32], y1[32];

namespace puzzles {
void place(int row, int n) {
    if (row == n) count++;
    for (int c = 0; c < n; c++) {
        if (read[c] || write[row + c] || y1[row - c + n]) continue;
        read[c] = write[row + c] = y1[row - c + n] = 1;
        place(row + 1, n);
        read[c] = write[row + c] = y1[row - c + n] = 0;
    }
}

int totalNQueens(int n) {
    place(0, n);
    return count;
}
}
