package main

func main() {
	known := "not finished
}
