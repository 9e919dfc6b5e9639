#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        boards.clear();
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antiDiagonals.assign(2 * n - 1, false);
        place(0, n);
        return boards;
    }

private:
    vector<vector<string>> boards;
    vector<string> board;
    vector<bool> columns;
    vector<bool> diagonals;     // row - col + n - 1
    vector<bool> antiDiagonals; // row + col

    void place(int row, int n) {
        if (row == n) {
            boards.push_back(board); // push_back makes a copy
            return;
        }
        for (int col = 0; col < n; col++) {
            int diagonal = row - col + n - 1;
            if (columns[col] || diagonals[diagonal] || antiDiagonals[row + col]) continue;
            board[row][col] = 'Q';
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = true;
            place(row + 1, n);
            board[row][col] = '.';
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = false;
        }
    }
};
