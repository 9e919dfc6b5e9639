// +build ignore

package main

var known = 3
