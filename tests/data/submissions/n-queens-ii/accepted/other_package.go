package leetcode

func count(free, left, right int) (total int) {
	if free == 0 {
		return 1
	}
	for open := free &^ (left | right); open != 0; open &= open - 1 {
		bit := open & -open
		total += count(free^bit, (left|bit)<<1, (right|bit)>>1)
	}
	return total
}

func totalNQueens(n int) int {
	// A local variable that only looks like a standard package.
	bits := struct{ All int }{1<<n - 1}
	return count(bits.All, 0, 0)
}
