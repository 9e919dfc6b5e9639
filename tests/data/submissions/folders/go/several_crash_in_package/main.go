package main

import (
	"fmt"

	// The search (all of it).
	"example.com/queens/internal/board"
)

func totalNQueens(n int) int { return board.Count(n) }

func main() { fmt.Println(totalNQueens(8)) }
