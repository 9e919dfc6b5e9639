func solveNQueens(n int) (boards [][]string) {
	var place func(placed []int)
	place = func(placed []int) {
		row := len(placed)
		if row == n {
			var board []string
			for _, c := range placed {
				board = append(board, strings.Repeat(".", c)+"Q"+strings.Repeat(".", n-c-1))
			}
			boards = append(boards, board)
			return
		}
		var attacked []int
		for r, q := range placed {
			attacked = append(attacked, q, q+row-r, q-row+r)
		}
		for c := 0; c < n; c++ {
			if !slices.Contains(attacked, c) {
				place(append(placed, c))
			}
		}
	}
	place(nil)
	return boards
}
