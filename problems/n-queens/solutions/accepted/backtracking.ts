function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const columns = new Set<number>();
  const diagonals = new Set<number>(); // row - col
  const antiDiagonals = new Set<number>(); // row + col

  function place(row: number): void {
    if (row === n) {
      boards.push(queens.map((col) => ".".repeat(col) + "Q" + ".".repeat(n - col - 1)));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || diagonals.has(row - col) || antiDiagonals.has(row + col)) continue;
      queens.push(col);
      columns.add(col);
      diagonals.add(row - col);
      antiDiagonals.add(row + col);
      place(row + 1);
      queens.pop();
      columns.delete(col);
      diagonals.delete(row - col);
      antiDiagonals.delete(row + col);
    }
  }

  place(0);
  return boards;
}
