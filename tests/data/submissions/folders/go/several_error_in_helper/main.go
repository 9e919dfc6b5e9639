package main

import "queens/board"

func totalNQueens(n int) int { return board.Count(n) }
