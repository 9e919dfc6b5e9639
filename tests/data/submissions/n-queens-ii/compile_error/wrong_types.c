int totalNQueens(char* n) { return 0; }
