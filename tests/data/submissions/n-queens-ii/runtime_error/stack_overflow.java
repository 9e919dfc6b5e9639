class Solution {
    public int totalNQueens(int n) {
        return totalNQueens(n + 1) + 1;
    }
}
