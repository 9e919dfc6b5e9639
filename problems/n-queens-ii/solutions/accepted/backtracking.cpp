#include <vector>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        columns.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antiDiagonals.assign(2 * n - 1, false);
        return countFrom(0, n);
    }

private:
    vector<bool> columns;
    vector<bool> diagonals;     // row - col + n - 1
    vector<bool> antiDiagonals; // row + col

    // The number of ways to fill this row and all the rows below it.
    int countFrom(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            int diagonal = row - col + n - 1;
            if (columns[col] || diagonals[diagonal] || antiDiagonals[row + col]) continue;
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = true;
            total += countFrom(row + 1, n);
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = false;
        }
        return total;
    }
};
