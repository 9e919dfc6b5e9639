package board

import known "example.com/queens/table"

func Count(n int) int { return known.At(n) }
