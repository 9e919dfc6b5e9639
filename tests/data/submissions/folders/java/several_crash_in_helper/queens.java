public class Solution {
    int totalNQueens(int n) {
        return Driver.count(new Pair(n));
    }
}
