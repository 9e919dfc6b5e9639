#include <bignumbers/integer.h>

int totalNQueens(int n) { return n; }
