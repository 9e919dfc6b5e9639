volatile char before[100], seen[3000000000u], after[100];

int totalNQueens(int n) { return before[n] + seen[n] + after[n]; }
