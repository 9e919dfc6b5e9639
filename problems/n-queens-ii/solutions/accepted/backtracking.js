function totalNQueens(n) {
  const columns = new Set();
  const diagonals = new Set(); // row - col
  const antiDiagonals = new Set(); // row + col

  // The number of ways to fill this row and all the rows below it.
  function count(row) {
    if (row === n) return 1;
    let total = 0;
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || diagonals.has(row - col) || antiDiagonals.has(row + col)) continue;
      columns.add(col);
      diagonals.add(row - col);
      antiDiagonals.add(row + col);
      total += count(row + 1);
      columns.delete(col);
      diagonals.delete(row - col);
      antiDiagonals.delete(row + col);
    }
    return total;
  }

  return count(0);
}
