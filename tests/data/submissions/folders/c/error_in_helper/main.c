#include "my board.h"

int totalNQueens(int n) { return ways(n); }
