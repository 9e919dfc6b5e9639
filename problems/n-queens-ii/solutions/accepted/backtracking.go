package main

func totalNQueens(n int) int {
	columns := make([]bool, n)
	diagonals := make([]bool, 2*n-1)     // row - col + n - 1
	antiDiagonals := make([]bool, 2*n-1) // row + col

	// count gives the number of ways to fill this row and all the rows below it.
	var count func(row int) int
	count = func(row int) int {
		if row == n {
			return 1
		}
		total := 0
		for col := 0; col < n; col++ {
			diagonal := row - col + n - 1
			if columns[col] || diagonals[diagonal] || antiDiagonals[row+col] {
				continue
			}
			columns[col], diagonals[diagonal], antiDiagonals[row+col] = true, true, true
			total += count(row + 1)
			columns[col], diagonals[diagonal], antiDiagonals[row+col] = false, false, false
		}
		return total
	}

	return count(0)
}
