// Package judge_values reads a function's arguments and writes its result. It is apart from the driver, in whose
// package the solution may give names such as `any`, `byte` and `len` a meaning of its own.
package judge_values

import (
	"bufio"
	"io"
	"reflect"
	"strconv"
	"strings"
)

// What is left to read.
var Input string

func Answer(channel io.Writer, result any) {
	buffered := bufio.NewWriterSize(channel, 1<<16)
	write(buffered, reflect.ValueOf(result))
	if err := buffered.Flush(); err != nil {
		panic(err)
	}
}

func nextLine() (line string) {
	line, Input, _ = strings.Cut(Input, "\n")
	return line
}

// These take any type that the solution may mean by the name, as after `type int = int64`.

func Integer[T ~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64](text string) T {
	value, _ := strconv.ParseInt(text, 10, 64)
	return T(value)
}

func Bool[T ~bool](text string) T     { return text == "true" }
func String[T ~string](text string) T { return T(text) }

func Scalar[T any](parse func(string) T) func() T {
	return func() T { return parse(nextLine()) }
}

func Row[T any](parse func(string) T) func() []T {
	return func() []T {
		items := make([]T, Integer[int](nextLine()))
		for i, word := range strings.Fields(nextLine()) {
			items[i] = parse(word)
		}
		return items
	}
}

func List[T any](read func() T) func() []T {
	return func() []T {
		items := make([]T, Integer[int](nextLine()))
		for i := range items {
			items[i] = read()
		}
		return items
	}
}

// Unlike encoding/json, this writes a nil slice as an empty list.
func write(channel *bufio.Writer, value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.String:
		writeString(channel, value.String())
	case kind == reflect.Bool:
		channel.WriteString(strconv.FormatBool(value.Bool()))
	case value.CanInt():
		channel.Write(strconv.AppendInt(channel.AvailableBuffer(), value.Int(), 10))
	case value.CanUint():
		channel.Write(strconv.AppendUint(channel.AvailableBuffer(), value.Uint(), 10))
	case kind == reflect.Slice || kind == reflect.Array:
		channel.WriteByte('[')
		for i := 0; i < value.Len(); i++ {
			if i > 0 {
				channel.WriteByte(',')
			}
			write(channel, value.Index(i))
		}
		channel.WriteByte(']')
	default:
		channel.WriteString("null")
	}
}

func writeString(channel *bufio.Writer, text string) {
	const digits = "0123456789abcdef"
	channel.WriteByte('"')
	for _, character := range []byte(text) {
		if character < ' ' || character == '"' || character == '\\' {
			channel.Write([]byte{'\\', 'u', '0', '0', digits[character>>4], digits[character&15]})
		} else {
			channel.WriteByte(character)
		}
	}
	channel.WriteByte('"')
}
