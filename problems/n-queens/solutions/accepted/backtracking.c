#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define MAX_N 16

typedef struct {
    int n;
    int queens[MAX_N]; // queens[row] is the column of that row's queen
    bool columns[MAX_N];
    bool diagonals[2 * MAX_N - 1];     // row - col + n - 1
    bool antiDiagonals[2 * MAX_N - 1]; // row + col
    char*** boards;
    int count;
    int capacity;
} Search;

static void saveBoard(Search* s) {
    if (s->count == s->capacity) {
        s->capacity = 2 * s->capacity + 1;
        s->boards = realloc(s->boards, s->capacity * sizeof(char**));
    }
    char** board = malloc(s->n * sizeof(char*));
    for (int row = 0; row < s->n; row++) {
        board[row] = calloc(s->n + 1, 1); // one more for the closing '\0'
        memset(board[row], '.', s->n);
        board[row][s->queens[row]] = 'Q';
    }
    s->boards[s->count++] = board;
}

static void place(Search* s, int row) {
    if (row == s->n) {
        saveBoard(s);
        return;
    }
    for (int col = 0; col < s->n; col++) {
        int diagonal = row - col + s->n - 1;
        if (s->columns[col] || s->diagonals[diagonal] || s->antiDiagonals[row + col]) continue;
        s->queens[row] = col;
        s->columns[col] = s->diagonals[diagonal] = s->antiDiagonals[row + col] = true;
        place(s, row + 1);
        s->columns[col] = s->diagonals[diagonal] = s->antiDiagonals[row + col] = false;
    }
}

// *returnSize is the number of boards, and (*returnColumnSizes)[i] the number of rows in board i.
// The caller frees everything.
char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    Search search = {.n = n};
    place(&search, 0);
    *returnSize = search.count;
    *returnColumnSizes = malloc(search.count * sizeof(int));
    for (int i = 0; i < search.count; i++) (*returnColumnSizes)[i] = n;
    return search.boards;
}
