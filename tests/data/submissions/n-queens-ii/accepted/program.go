package main

import "fmt"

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

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(count(1<<n-1, 0, 0))
}
