package main_test

var known = 1
