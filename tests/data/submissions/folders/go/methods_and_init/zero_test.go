package main

func init() { known = []int{} }
