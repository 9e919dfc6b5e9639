package puzzles.queens;

public class Solution {
    static int count(int unused, int left, int right) {
        int total = unused == 0 ? 1 : 0;
        for (int open = unused & ~(left | right); open != 0; open &= open - 1) {
            int bit = open & -open;
            total += count(unused ^ bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return total;
    }

    public int totalNQueens(int n) {
        return count((1 << n) - 1, 0, 0);
    }
}
