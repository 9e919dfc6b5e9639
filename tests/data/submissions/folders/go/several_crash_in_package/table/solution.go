package table

var counts []int

func At(n int) int { return counts[n] }
