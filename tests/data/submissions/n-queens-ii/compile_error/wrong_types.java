class Solution {
    public int totalNQueens(List<String> n) {
        return 0;
    }
}
