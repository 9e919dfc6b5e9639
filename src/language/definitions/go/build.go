// Usage: build PROGRAM ENTRY OTHER...
//
// Does the work of `go build` on top of the prepared standard packages, which it may not change.
package main

import (
	"bytes"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// A folder of the solution is one package.
type folder struct {
	id             string
	files, imports []string
	isStarted      bool
}

var (
	prepared = os.Getenv("JUDGE_PREPARED")
	scratch  = must(filepath.Abs("scratch"))
	folders  = map[string]*folder{}
	// Where the compiler and the linker find each package.
	config   = string(must(os.ReadFile(filepath.Join(prepared, "importcfg"))))
	archives = 0
)

func main() {
	program, files := os.Args[1], os.Args[2:]
	check(os.MkdirAll(scratch, 0o700))
	config += "packagefile judge_runtime=" + filepath.Join(prepared, "runtime.a") + "\n"
	config += "packagefile judge_values=" + filepath.Join(prepared, "values.a") + "\n"
	for index, file := range files {
		source := must(os.ReadFile(file))
		isLeftOut := strings.HasSuffix(file, "_test.go") || bytes.Contains(source, []byte("\n// +build ignore"))
		if index == 0 || !isLeftOut {
			add(file, source)
		}
	}
	entry := folders[path.Dir(files[0])]
	entry.id = "main"
	entry.files = append(entry.files, "judge_driver.go")
	tool("link", config, "-s", "-w", "-o="+program, compile(entry))
	os.RemoveAll(scratch)
}

func add(file string, source []byte) {
	name, imports := header(source)
	place := path.Dir(file)
	if folders[place] == nil {
		folders[place] = &folder{id: place + "/" + name}
	}
	folders[place].files = append(folders[place].files, file)
	folders[place].imports = append(folders[place].imports, imports...)
}

// header gives a file's package and its imports.
func header(source []byte) (name string, imports []string) {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for {
		switch _, kind, text := tokens.Scan(); kind {
		case token.IDENT:
			if name == "" {
				name = text
			}
		case token.STRING:
			imports = append(imports, strings.Trim(text, "\"`"))
		case token.FUNC, token.TYPE, token.VAR, token.CONST, token.EOF:
			return name, imports
		}
	}
}

// compile builds what a package imports and then the package, and gives its archive.
func compile(own *folder) string {
	own.isStarted = true
	var aliases string
	var standard []string
	for _, imported := range own.imports {
		if imported == "unsafe" || strings.Contains(config, "packagefile "+imported+"=") {
			continue
		}
		if isStandard(imported) {
			standard = append(standard, imported)
		} else if other := find(imported, own); other != nil {
			if !other.isStarted {
				compile(other)
			}
			aliases += "importmap " + imported + "=" + other.id + "\n"
		}
	}
	if len(standard) > 0 {
		compileStandard(standard)
	}
	archives++
	archive := filepath.Join(scratch, fmt.Sprint(archives, ".a"))
	options := []string{"-p=" + own.id, "-complete", "-dwarf=false", "-pack", "-o=" + archive}
	tool("compile", config+aliases, append(options, own.files...)...)
	config += "packagefile " + own.id + "=" + archive + "\n"
	return archive
}

func isStandard(imported string) bool {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("GOROOT"), "src", imported, "*.go"))
	isPrivate := strings.Contains(imported, "internal") || strings.HasPrefix(imported, "cmd/")
	return len(files) > 0 && !isPrivate && !strings.Contains(imported, ".")
}

// find gives the folder whose place is the longest ending of an import.
func find(imported string, importer *folder) *folder {
	if strings.HasPrefix(imported, ".") {
		return folders[path.Join(path.Dir(importer.files[0]), imported)]
	}
	for rest, more := imported, true; more; _, rest, more = strings.Cut(rest, "/") {
		if found := folders["judge_sources/"+rest]; found != nil && found != importer {
			return found
		}
	}
	// The top folder's own name is lost.
	if top := folders["judge_sources"]; top != nil && top.id == "judge_sources/"+path.Base(imported) {
		return top
	}
	return nil
}

// compileStandard builds packages that were not prepared, in a copy of the cache of those that were.
func compileStandard(packages []string) {
	cache, original := filepath.Join(scratch, "cache"), os.DirFS(filepath.Join(prepared, "cache"))
	check(fs.WalkDir(original, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		} else if entry.IsDir() {
			return os.MkdirAll(filepath.Join(cache, name), 0o700)
		}
		return os.WriteFile(filepath.Join(cache, name), must(fs.ReadFile(original, name)), 0o600)
	}))
	const format = `{% raw %}{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}{% endraw %}`
	options := []string{"list", "-export", "-deps", "-trimpath", "-f=" + format}
	list := exec.Command(filepath.Join(os.Getenv("GOROOT"), "bin", "go"), append(options, packages...)...)
	list.Env = append(os.Environ(), "GOCACHE="+cache, "GOPATH="+filepath.Join(scratch, "path"), "GOTMPDIR="+scratch)
	config += string(run(list))
}

func tool(name, config string, arguments ...string) {
	file := filepath.Join(scratch, "importcfg")
	check(os.WriteFile(file, []byte(config), 0o600))
	run(exec.Command(filepath.Join(os.Getenv("JUDGE_TOOLS"), name), append([]string{"-importcfg=" + file}, arguments...)...))
}

func run(command *exec.Cmd) []byte {
	command.Stdin, command.Stderr = os.Stdin, os.Stderr
	output, err := command.Output()
	if _, hasRun := err.(*exec.ExitError); hasRun {
		os.Stdout.Write(output)
		os.RemoveAll(scratch)
		os.Exit(1)
	}
	return must(output, err)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
