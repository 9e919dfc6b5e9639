type Board = string[];

function solveNQueens(n: number, placed: number[] = []): Board[] {
  const row = placed.length;
  if (row === n) return [placed.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))];
  const attacked = new Set<number>(placed.flatMap((q, r) => [q, q + row - r, q - row + r]));
  return [...Array(n).keys()].filter((c) => !attacked.has(c)).flatMap((c) => solveNQueens(n, [...placed, c]));
}
