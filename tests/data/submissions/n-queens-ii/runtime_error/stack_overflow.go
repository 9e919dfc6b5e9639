func totalNQueens(n int) int {
	return totalNQueens(n+1) + 1
}
