package main

import "strings"

func solveNQueens(n int) [][]string {
	boards := [][]string{}
	board := make([]string, n)
	columns := make([]bool, n)
	diagonals := make([]bool, 2*n-1)     // row - col + n - 1
	antiDiagonals := make([]bool, 2*n-1) // row + col

	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, append([]string{}, board...)) // a copy, as board will change
			return
		}
		for col := 0; col < n; col++ {
			diagonal := row - col + n - 1
			if columns[col] || diagonals[diagonal] || antiDiagonals[row+col] {
				continue
			}
			board[row] = strings.Repeat(".", col) + "Q" + strings.Repeat(".", n-col-1)
			columns[col], diagonals[diagonal], antiDiagonals[row+col] = true, true, true
			place(row + 1)
			columns[col], diagonals[diagonal], antiDiagonals[row+col] = false, false, false
		}
	}

	place(0)
	return boards
}
