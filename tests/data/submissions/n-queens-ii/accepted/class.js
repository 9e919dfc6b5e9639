function count(free, left, right) {
  let total = free ? 0 : 1;
  for (let open = free & ~(left | right); open; open &= open - 1) {
    const bit = open & -open;
    total += count(free ^ bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return total;
}

class Solution {
  totalNQueens(n) {
    return count((1 << n) - 1, 0, 0);
  }
}
