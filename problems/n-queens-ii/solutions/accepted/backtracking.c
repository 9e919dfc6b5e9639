#include <stdbool.h>

#define MAX_N 16

typedef struct {
    bool columns[MAX_N];
    bool diagonals[2 * MAX_N - 1];     // row - col + n - 1
    bool antiDiagonals[2 * MAX_N - 1]; // row + col
} Taken;

// The number of ways to fill this row and all the rows below it.
static int countFrom(int row, int n, Taken* taken) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
        int diagonal = row - col + n - 1;
        if (taken->columns[col] || taken->diagonals[diagonal] || taken->antiDiagonals[row + col]) continue;
        taken->columns[col] = taken->diagonals[diagonal] = taken->antiDiagonals[row + col] = true;
        total += countFrom(row + 1, n, taken);
        taken->columns[col] = taken->diagonals[diagonal] = taken->antiDiagonals[row + col] = false;
    }
    return total;
}

int totalNQueens(int n) {
    Taken taken = {0};
    return countFrom(0, n, &taken);
}
