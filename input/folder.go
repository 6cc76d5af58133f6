package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Walk yields the paths of the regular files under dir, sorted by name. It follows links to files, but not links to
// folders, which can form a circle. It leaves out pipes and devices, which could block for ever.
func Walk(dir string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		root := dir + string(filepath.Separator) // so that dir itself may be a link
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			regular := false
			if err == nil {
				regular, err = isRegular(path, entry)
			}
			if (regular || err != nil) && !yield(path, err) {
				return fs.SkipAll
			}
			return nil
		})
	}
}

// isRegular reports whether an entry is a regular file or a link to one. A dangling link hides nothing, and is no
// error. A link that we may not follow is one.
func isRegular(path string, entry fs.DirEntry) (bool, error) {
	if entry.Type() != fs.ModeSymlink {
		return entry.Type().IsRegular(), nil
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrPermission) {
		return false, err
	}
	return err == nil && info.Mode().IsRegular(), nil
}

// Folder yields the modules of the files that [Walk] finds whose names end in one of the extensions, such as ".ptx".
// To find no such file is an error.
func Folder(dir string, extensions ...string) iter.Seq2[*Module, error] {
	return modulesOf(FilesNamed(dir, extensions...))
}

// FilesNamed yields the files whose modules [Folder] yields.
func FilesNamed(dir string, extensions ...string) iter.Seq2[*File, error] {
	none := fmt.Errorf("%s: there is no %s file in this folder", dir, phrase.Or(extensions))
	return selectFiles(dir, none, func(path string) (*File, error) {
		if !hasExtension(path, extensions...) {
			return nil, nil
		}
		return open(path)
	})
}

// filesUnder yields the .ptx files under dir, and the binaries that hold a fatbin.
func filesUnder(dir string) iter.Seq2[*File, error] {
	none := fmt.Errorf("%s: there is no .ptx file in this folder, and no program, library or object with a fatbin", dir)
	realDir, taken := realPath(dir)+string(filepath.Separator), map[string]bool{}
	return selectFiles(dir, none, func(path string) (*File, error) {
		if hasExtension(path, ".ptx") {
			return open(path)
		}
		if binary, err := isBinary(path); !binary {
			return nil, err
		}

		// A library has several names, as libk.so and libk.so.1 are links to libk.so.1.2. It is taken once.
		real := realPath(path)
		_, notLink := os.Readlink(path)
		if taken[real] || notLink == nil && strings.HasPrefix(real, realDir) {
			return nil, nil
		}
		taken[real] = true
		return openIfFatbin(path)
	})
}

// objectName matches the names of object files and libraries.
var objectName = regexp.MustCompile(`(?i)\.(o|obj|a|lib|dll|exe|so(\.\d+)*)$`)

// openIfFatbin returns nil for a binary without device code, and for a cubin, which was compiled from some PTX
// beside it. A damaged object or library is returned with its errors, since the lost part may have held a fatbin.
// A lack of PTX is no error for a file that the user did not name.
func openIfFatbin(path string) (*File, error) {
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	if !file.hasFatbin && (file.faults == 0 || !objectName.MatchString(path)) {
		return nil, nil
	}
	if file.lacksPTX {
		file.found = nil
	}
	return file, nil
}

// selectFiles calls take for each file under dir, and yields each result that is not nil. It yields the error none
// if there is no such result, and an error with [CodeNoPTX] if there are only binaries without PTX.
func selectFiles(dir string, none error, take func(path string) (*File, error)) iter.Seq2[*File, error] {
	return func(yield func(*File, error) bool) {
		empty, lacksPTX := true, true
		for path, err := range Walk(dir) {
			var file *File
			if err == nil {
				file, err = take(path)
			}
			if file == nil && err == nil {
				continue
			}
			empty, lacksPTX = false, lacksPTX && err == nil && file.lacksPTX
			if !yield(file, err) {
				return
			}
		}
		switch {
		case empty:
			yield(nil, none)
		case lacksPTX:
			yield(nil, fault(dir, CodeNoPTX, "there is no .ptx file in this folder, and its binaries hold no PTX"))
		}
	}
}

func hasExtension(path string, extensions ...string) bool {
	actual := filepath.Ext(path)
	return slices.ContainsFunc(extensions, func(wanted string) bool { return strings.EqualFold(actual, wanted) })
}

// isBinary reports whether a file starts as one that can hold a fatbin does.
func isBinary(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	return readerOf(head) != nil, err
}

// realPath returns the absolute path without links or, if that cannot be found, the path as it is.
func realPath(path string) string {
	absolute, _ := filepath.Abs(path)
	real, _ := filepath.EvalSymlinks(absolute)
	return cmp.Or(real, path)
}
