package main

func init() {
	known = "not finished
}
