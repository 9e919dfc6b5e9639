function totalNQueens(n {
