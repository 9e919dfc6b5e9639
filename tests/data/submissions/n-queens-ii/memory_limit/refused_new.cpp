int totalNQueens(int n) {
    volatile char* seen = new char[3000000000u];
    return seen[n] = 1;
}
