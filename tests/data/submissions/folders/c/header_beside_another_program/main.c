#include "queens.h"

int totalNQueens(int n) { return ways((1 << n) - 1, 0, 0); }
