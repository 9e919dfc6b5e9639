package main

import "fmt"

func (b board) String() string { return fmt.Sprint(known[b.rows]) }
