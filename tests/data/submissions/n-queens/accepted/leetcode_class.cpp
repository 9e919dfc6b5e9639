class Solution {
    vector<vector<string>> boards;
    set<pair<char, int>> used;

    void place(vector<string>& board, int row) {
        int n = board.size();
        if (row == n) return boards.push_back(board);
        for (int c = 0; c < n; c++) {
            vector<pair<char, int>> lines{{'|', c}, {'\\', row - c}, {'/', row + c}};
            if (any_of(lines.begin(), lines.end(), [&](auto line) { return used.count(line); })) continue;
            used.insert(lines.begin(), lines.end());
            board[row][c] = 'Q';
            place(board, row + 1);
            board[row][c] = '.';
            for (auto line : lines) used.erase(line);
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        place(board, 0);
        return boards;
    }
};
