//go:build ignore

package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(known[n])
}
