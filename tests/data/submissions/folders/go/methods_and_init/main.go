package main

import "fmt"

type board struct{ rows int }

var known []int

func main() {
	var size board
	fmt.Scan(&size.rows)
	fmt.Println(size)
}
