function totalNQueens(n: {
