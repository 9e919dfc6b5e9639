#include <stdlib.h>

int totalNQueens(int n) {
    volatile char* seen = malloc(3000000000u);
    // Half of the cases notice the refusal, and half crash.
    if (!seen && n % 2) return -1;
    return seen[n] = 1;
}
