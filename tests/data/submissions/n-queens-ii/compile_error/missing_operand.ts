function totalNQueens(n: number): number {
  return n +;
}
