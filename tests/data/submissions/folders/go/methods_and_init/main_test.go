package main

func init() { known = nil }
