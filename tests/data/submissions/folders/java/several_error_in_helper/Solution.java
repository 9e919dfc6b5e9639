class Solution {
    int totalNQueens(int n) {
        return Board.count(n);
    }
}
