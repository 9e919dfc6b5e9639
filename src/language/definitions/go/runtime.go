// Package judge_runtime is initialised before any code of the solution runs.
package judge_runtime

import (
	"bytes"
	"io"
	"os"
	"runtime/debug"
	"strconv"
)

// A function's input, and where its result goes.
var (
	Input   string
	Channel = os.Stdin
)

func init() {
	if size, err := strconv.Atoi(os.Getenv("JUDGE_STACK_BYTES")); err == nil {
		debug.SetMaxStack(size)
	}
	if os.Getenv("JUDGE_KIND") != "function" {
		return
	}
	input, err := io.ReadAll(Channel)
	if err != nil {
		panic(err)
	}
	Input = string(input)
}

// Demonstration makes reading stdin end the init function that defers its result.
func Demonstration() func() {
	working := *os.Stdin
	*os.Stdin = os.File{} // Reading this panics.
	return func() {
		*os.Stdin = working
		if bytes.Contains(debug.Stack(), []byte("\nos.(*File).Read")) {
			recover()
		}
	}
}
