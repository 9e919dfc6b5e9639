int totalNQueens(vector<int>& n) { return 0; }
