#include "stdio.h"
#include "board.h"
#include "más datos/driver.c"
// #include "broken.c"

int write = 1;

int totalNQueens(int n) { return ways(full_row(n), 0, 0); }
