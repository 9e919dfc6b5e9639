package main

type board struct {
	rows int
}
