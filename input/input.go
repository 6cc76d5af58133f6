// Package input finds PTX modules where they live: in text files and folders, in programs, libraries, object
// files, archives and fatbins, and in listings from "cuobjdump -ptx".
//
// Finding the modules of a binary reads only its headers. A module's text is read, and decompressed, when
// [Module.Text] asks for it. What is wrong with a file's content comes as a [*diag.Diagnostic] without a line,
// and any other error is one of reading. After an error the search goes on, as far as it can.
package input

import (
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// The codes of this package's diagnostics.
const (
	CodeNoPTX    diag.Code = "no-ptx"    // a binary or a listing holds no PTX that can be read
	CodeDamaged  diag.Code = "damaged"   // a part of a binary is cut short, or makes no sense
	CodeTooLarge diag.Code = "too-large" // a module is past the limit of the parser
)

// Modules yields the modules at path, in order. A text file is one module, and a folder stands for the .ptx files
// under it. The path may also be the [Module.Name] of a module in a binary or a listing, such as "libk.so#3".
func Modules(path string) iter.Seq2[*Module, error] {
	return func(yield func(*Module, error) bool) {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			readNumbered(path, err, yield)
		case info.IsDir():
			Folder(path, ".ptx")(yield)
		default:
			readFile(path, yield)
		}
	}
}

// Read yields the modules that r holds. The name is for messages. If r is a regular file it must stay open while
// the modules are in use. Any other reader is read to its end, into a temporary file if it holds over 32 MiB.
func Read(name string, r io.Reader) iter.Seq2[*Module, error] {
	return func(yield func(*Module, error) bool) {
		whole, err := keep(name, r)
		if err != nil {
			yield(nil, err)
			return
		}
		s := scanner{name: name}
		s.file(whole)
		s.deliver(yield)
	}
}

// readFile yields the modules of one file, and reports whether the caller wants more.
func readFile(path string, yield func(*Module, error) bool) bool {
	file, err := os.Open(path)
	if err != nil {
		return yield(nil, err)
	}
	whole, err := keep(path, file)
	s := scanner{name: path, path: path}
	if err == nil {
		if whole.file == file {
			whole.path = path
		}
		s.file(whole)
	}
	file.Close()
	if err != nil {
		return yield(nil, err)
	}
	return s.deliver(yield)
}

// readNumbered yields the module that a name such as "libk.so#3" stands for. For any other name it yields missing.
func readNumbered(name string, missing error, yield func(*Module, error) bool) {
	mark := strings.LastIndexByte(name, '#')
	number, err := strconv.ParseUint(name[mark+1:], 10, 31)
	if mark < 0 || err != nil {
		yield(nil, missing)
		return
	}
	path := name[:mark]
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		yield(nil, missing)
		return
	}

	count := 0
	var failure error
	for module, err := range Modules(path) {
		switch {
		case err != nil:
			failure = err
		case module.Number == 0:
			failure = fmt.Errorf("%s: only the modules of a binary or a listing have numbers", name)
		case module.Number == int(number):
			yield(module, nil)
			return
		default:
			count++
		}
	}
	if count > 0 {
		failure = fmt.Errorf("%s: there is no such module; the first is #1 and the last is #%d", name, count)
	}
	yield(nil, failure)
}

func fault(name string, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return &diag.Diagnostic{Severity: diag.Error, Code: code, Source: &ast.Source{Name: name}, Message: fmt.Sprintf(format, args...)}
}
