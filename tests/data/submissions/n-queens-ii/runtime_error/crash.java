class Solution {
    public int totalNQueens(int n) {
        System.out.println("before the crash");
        return new ArrayList<Integer>().get(n);
    }
}
