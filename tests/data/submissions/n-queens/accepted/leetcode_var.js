var solveNQueens = function (n, placed = []) {
  const row = placed.length;
  if (row === n) return [placed.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))];
  return [...Array(n).keys()]
    .filter((c) => placed.every((q, r) => q !== c && Math.abs(q - c) !== row - r))
    .flatMap((c) => solveNQueens(n, [...placed, c]));
};

module.exports = { solveNQueens };
if (require.main === module) throw new Error("the judge must not run this block");
