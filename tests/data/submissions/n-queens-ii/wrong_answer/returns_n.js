const totalNQueens = n => n;
