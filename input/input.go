// Package input finds PTX modules in text files, folders, programs, libraries, object files, archives, fatbins and
// listings from "cuobjdump -ptx".
//
// [Modules] yields just the PTX. [Files] also tells what else a binary holds, such as machine code without PTX.
//
// Finding the modules of a binary reads only its headers. A module is read and decompressed when [Module.Text] is
// called. A problem with a file's content is reported as a [*diag.Diagnostic] without a position, and any other error
// comes from the file system. The search continues after an error wherever it can.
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
	CodeDamaged  diag.Code = "damaged"   // a part of a binary is truncated or invalid
	CodeTooLarge diag.Code = "too-large" // a module is larger than [parser.MaxSize]
)

// Modules yields the modules of the [Files] at path, in order.
func Modules(path string) iter.Seq2[*Module, error] { return modulesOf(Files(path)) }

// Read yields the modules of the file that [ReadFile] returns.
func Read(name string, r io.Reader) iter.Seq2[*Module, error] {
	return modulesOf(func(yield func(*File, error) bool) { yield(ReadFile(name, r)) })
}

func modulesOf(files iter.Seq2[*File, error]) iter.Seq2[*Module, error] {
	return func(yield func(*Module, error) bool) {
		for file, err := range files {
			if err != nil {
				file = &File{results: []result{{err: err}}}
			}
			for module, err := range file.Modules() {
				if !yield(module, err) {
					return
				}
			}
		}
	}
}

// Files yields the file at path. For a folder, it yields the .ptx files under it, and the programs, libraries and
// objects that hold a fatbin. If none of those has PTX, an error with [CodeNoPTX] follows them.
//
// The path may also be the [Module.Name] of a module in a binary or a listing, such as "libk.so#3". The result is then
// a file that has only that module.
func Files(path string) iter.Seq2[*File, error] {
	return func(yield func(*File, error) bool) {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			yield(openNumbered(path, err))
		case info.IsDir():
			filesUnder(path)(yield)
		default:
			yield(open(path))
		}
	}
}

// ReadFile finds the modules and fatbins in r. The name is used in messages. If r is a regular file, it must stay open
// while the result is in use. Any other reader is read to its end, and is copied to a temporary file if it holds more
// than 32 MiB.
func ReadFile(name string, r io.Reader) (*File, error) {
	whole, err := randomAccess(name, r)
	if err != nil {
		return nil, err
	}
	return scan(name, "", whole), nil
}

// open finds the modules and fatbins of the file at path. The file is closed on return, and is opened again when a
// module is read.
func open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	whole, err := randomAccess(path, file)
	if err != nil {
		return nil, err
	}
	if whole.file == file {
		whole.path = path
	}
	return scan(path, path, whole), nil
}

// openNumbered returns a file with the one module that a name such as "libk.so#3" refers to. If the name has another
// form, it returns notFound, the error from opening the name as a path.
func openNumbered(name string, notFound error) (*File, error) {
	mark := strings.LastIndexByte(name, '#')
	number, err := strconv.ParseUint(name[mark+1:], 10, 31)
	if mark < 0 || err != nil {
		return nil, notFound
	}
	path := name[:mark]
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return nil, notFound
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
			return &File{Name: name, Path: path, results: []result{{module: module}}}, nil
		default:
			count++
		}
	}
	if count > 0 {
		failure = fmt.Errorf("%s: there is no such module; the first is #1 and the last is #%d", name, count)
	}
	return nil, failure
}

func newError(name string, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return &diag.Diagnostic{Severity: diag.Error, Code: code, Source: &ast.Source{Name: name}, Message: fmt.Sprintf(format, args...)}
}
