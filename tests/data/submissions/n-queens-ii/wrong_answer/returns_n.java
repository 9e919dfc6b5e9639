class Solution {
    public int totalNQueens(int n) {
        return n;
    }
}
