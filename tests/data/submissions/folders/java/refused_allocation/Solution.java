class Solution {
    int totalNQueens(int n) {
        return new long[400_000_000].length;
    }
}
