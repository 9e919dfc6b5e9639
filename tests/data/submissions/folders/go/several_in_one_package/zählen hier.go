package main

func (b board) count() int { return known[b.rows] }
