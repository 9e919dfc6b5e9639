export function totalNQueens(n) {
  return n.rows.length;
}
