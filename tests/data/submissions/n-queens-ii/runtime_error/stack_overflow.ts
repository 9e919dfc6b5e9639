function totalNQueens(n: number): number {
  return totalNQueens(n + 1) + 1;
}
