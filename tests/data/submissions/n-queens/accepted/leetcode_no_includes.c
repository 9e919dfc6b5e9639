static char** boards[352];
static int columns[9], found;

static bool is_safe(int row, int column) {
    for (int r = 0; r < row; r++)
        if (columns[r] == column || abs(columns[r] - column) == row - r) return false;
    return true;
}

static void place(int n, int row) {
    if (row == n) {
        char** board = boards[found++] = malloc(n * sizeof(char*));
        for (int r = 0; r < n; r++) {
            board[r] = memset(calloc(n + 1, 1), '.', n);
            board[r][columns[r]] = 'Q';
        }
        return;
    }
    for (columns[row] = 0; columns[row] < n; columns[row]++)
        if (is_safe(row, columns[row])) place(n, row + 1);
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    place(n, 0);
    *returnSize = found;
    *returnColumnSizes = malloc(found * sizeof(int));
    for (int i = 0; i < found; i++) (*returnColumnSizes)[i] = n;
    return boards;
}
