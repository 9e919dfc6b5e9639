// The first attempt.

//go:build ignore

package main

var known = 2
