function count(free: number, left: number, right: number): number {
  let total = free ? 0 : 1;
  for (let open = free & ~(left | right); open; open &= open - 1) {
    const bit = open & -open;
    total += count(free ^ bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return total;
}

export default class Solution {
  // Types are stripped, not checked.
  private readonly start: string = 0;

  public totalNQueens(n: number): number {
    return count((1 << n) - 1, this.start, this.start);
  }
}
