#include <stdio.h>

int y1, read[32], write[32], index[32];

void place(int row, int n) {
    if (row == n) y1++;
    for (int c = 0; c < n; c++) {
        if (read[c] || write[row + c] || index[row - c + n]) continue;
        read[c] = write[row + c] = index[row - c + n] = 1;
        place(row + 1, n);
        read[c] = write[row + c] = index[row - c + n] = 0;
    }
}

int totalNQueens(int n) {
    place(0, n);
    return y1;
}
