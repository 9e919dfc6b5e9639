class Solution { int totalNQueens(int n) {
