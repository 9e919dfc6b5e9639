func totalNQueens(n int) int {
	fmt.Println("before the crash")
	return []int{}[n]
}
