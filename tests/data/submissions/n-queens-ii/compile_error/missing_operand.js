function totalNQueens(n) {
  return n +;
}
