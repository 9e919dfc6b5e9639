int* volatile counts;

int totalNQueens(int n) {
    printf("before the crash\n");
    return counts[n];
}
