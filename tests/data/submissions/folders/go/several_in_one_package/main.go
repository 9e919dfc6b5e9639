package main

import "fmt"

func main() {
	var size board
	fmt.Scan(&size.rows)
	fmt.Println(size.count())
}
