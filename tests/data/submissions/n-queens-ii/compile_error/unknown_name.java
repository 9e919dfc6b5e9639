class Solution {
    public int totalNQueens(int n) {
        return total;
    }
}
