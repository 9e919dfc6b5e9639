func totalNQueens(n int) int {
	return total
}
